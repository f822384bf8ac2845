import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { api } from '@/api/client';
import { isRefused, useQuery } from '@/api/query';
import { ButtonLink } from '@/ui/button';

import { Banner } from './banner';
import { heldChallenge } from './holds';

const REFRESH_MS = 10_000;

/** Reminds a player, on any other page, that the clock of their challenge is running. */
export function ChallengeCall({ id }: { id: string }): ReactNode {
  const t = useTranslations('call');
  const [dismissed, setDismissed] = useState(false);
  const { data, problem } = useQuery(
    ['challenge.clock', id],
    async () => {
      const { endsInMs } = await api.challenge.get.query({ id });
      return { endsAt: endsInMs === null ? undefined : performance.now() + endsInMs };
    },
    REFRESH_MS,
  );
  const isOver = isRefused(problem) || (data !== undefined && data.endsAt === undefined);
  useEffect(() => {
    if (isOver) heldChallenge.release(id);
  }, [isOver, id]);

  if (!data || isOver || dismissed) return null;
  return (
    <Banner text={t('challenge')} endsAt={data.endsAt} onClose={() => setDismissed(true)}>
      <ButtonLink href={`/challenge/${id}`} look="primary">
        {t('backToChallenge')}
      </ButtonLink>
    </Banner>
  );
}
