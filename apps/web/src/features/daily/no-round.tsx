import type { Day } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { DeadEnd } from '@/features/shell/dead-end';
import { ButtonLink } from '@/ui/button';

import { roundHref } from './round';

/** A day or a hole that the server refused, with the way to today's, and to that day's if it has one. */
export function NoRound({ problem, day }: { problem: Problem; day?: Day | undefined }): ReactNode {
  const t = useTranslations('daily');
  const wordsFor = useProblemWords();
  return (
    <DeadEnd
      title={t('noRound')}
      lead={problem === 'no-player' ? t('signedOut') : wordsFor(problem)}
    >
      <ButtonLink href="/daily" prefetch={false} big look="primary" icon="flag">
        {t('toToday')}
      </ButtonLink>
      {day && (
        <ButtonLink href={roundHref(day)} prefetch={false} big>
          {t('toThatDay')}
        </ButtonLink>
      )}
    </DeadEnd>
  );
}
