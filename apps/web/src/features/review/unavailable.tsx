import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { Button, ButtonLink } from '@/ui/button';

const WAY_OUT = { closed: '/daily', unknown: '/replays' } as const;

/** Shown while a replay, a story or forks are loading, or when they cannot be loaded. */
export function Unavailable({ problem }: { problem: Problem | undefined }): ReactNode {
  const t = useTranslations('review.unavailable');
  const wordsOf = useProblemWords();
  if (problem === undefined) return <PageFrame title={t('loading')}>{null}</PageFrame>;
  if (problem === 'replay-closed' || problem === 'unknown-replay' || problem === 'bad-input') {
    const why = problem === 'replay-closed' ? 'closed' : 'unknown';
    return (
      <DeadEnd title={t(`${why}.title`)} lead={t(`${why}.lead`)}>
        <ButtonLink href={WAY_OUT[why]} look="primary" big>
          {t(`${why}.action`)}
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
