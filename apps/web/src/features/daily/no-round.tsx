import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { DeadEnd } from '@/features/shell/dead-end';
import { ButtonLink } from '@/ui/button';

/** A day or a hole that the server refused, with the way to today's. */
export function NoRound({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations('daily');
  const wordsFor = useProblemWords();
  return (
    <DeadEnd title={t('noRound')} lead={wordsFor(problem)}>
      <ButtonLink href="/daily" prefetch={false} big look="primary" icon="flag">
        {t('toToday')}
      </ButtonLink>
    </DeadEnd>
  );
}
