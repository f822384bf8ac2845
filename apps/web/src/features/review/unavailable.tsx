import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { DeadEnd } from '@/features/shell/dead-end';
import { PageFrame } from '@/features/shell/page-frame';
import { Button, ButtonLink } from '@/ui/button';

/** Shown while a replay, a story or forks are loading, or when they cannot be loaded. */
export function Unavailable({ problem }: { problem: Problem | undefined }): ReactNode {
  const t = useTranslations('review.unavailable');
  const wordsOf = useProblemWords();
  if (problem === undefined) return <PageFrame title={t('loading')}>{null}</PageFrame>;
  if (problem === 'replay-closed') {
    return (
      <DeadEnd title={t('closed.title')} lead={t('closed.lead')}>
        <ButtonLink href="/daily" prefetch={false} look="primary" big>
          {t('closed.action')}
        </ButtonLink>
      </DeadEnd>
    );
  }
  if (problem === 'unknown-replay' || problem === 'bad-input') {
    return (
      <DeadEnd title={t('unknown.title')} lead={t('unknown.lead')}>
        <ButtonLink href="/replays" prefetch={false} look="primary" big>
          {t('unknown.action')}
        </ButtonLink>
      </DeadEnd>
    );
  }
  return (
    <DeadEnd title={t('failed')} lead={wordsOf(problem)}>
      <Button look="primary" big onClick={() => location.reload()}>
        {t('retry')}
      </Button>
    </DeadEnd>
  );
}
