import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { browserTransport } from '@/features/live/transport';
import { onPlayerChange } from '@/features/players/player';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';

import { Banner } from './banner';
import { ChallengeWatch } from './watches';

/** Reminds a player, on any other page, that the clock of their challenge is running. */
export function ChallengeReminder({ id }: { id: string }): ReactNode {
  const t = useTranslations('call');
  const [dismissed, setDismissed] = useState(false);
  const [watch] = useState(() => new ChallengeWatch(browserTransport, id));
  const { view, receivedAt } = useStore(watch.store);
  useEffect(() => watch.open(), [watch]);
  useEffect(() => onPlayerChange(() => void watch.refresh()), [watch]);

  const endsInMs = view?.endsInMs ?? null;
  if (endsInMs === null || dismissed) return null;
  return (
    <Banner text={t('challenge')} endsAt={receivedAt + endsInMs} onClose={() => setDismissed(true)}>
      <ButtonLink href={`/challenge/${id}`} look="primary" prefetch="auto">
        {t('backToChallenge')}
      </ButtonLink>
    </Banner>
  );
}
