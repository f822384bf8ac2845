import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { browserTransport } from '@/features/live/transport';
import { onPlayerChange } from '@/features/players/player';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';

import { Banner } from './banner';
import { CLOCKED, ClockWatch } from './watches';

interface Props {
  readonly kind: keyof typeof CLOCKED;
  readonly id: string;
  /** The game's own page. */
  readonly href: string;
}

/** Reminds a player, on any other page, that the clock of their game is running. */
export function ClockReminder({ kind, id, href }: Props): ReactNode {
  const t = useTranslations('call');
  const [dismissed, setDismissed] = useState(false);
  const [watch] = useState(() => new ClockWatch(browserTransport, CLOCKED[kind], id));
  const { view: endsInMs = null, receivedAt } = useStore(watch.store);
  useEffect(() => watch.open(), [watch]);
  useEffect(() => onPlayerChange(() => void watch.refresh()), [watch]);

  if (endsInMs === null || dismissed) return null;
  return (
    <Banner text={t(kind)} endsAt={receivedAt + endsInMs} onClose={() => setDismissed(true)}>
      <ButtonLink href={href} look="primary" prefetch="auto">
        {t('backToGame')}
      </ButtonLink>
    </Banner>
  );
}
