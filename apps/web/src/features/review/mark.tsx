import { formatScore, type Move } from '@under-par/engine';
import type { Outcome } from '@under-par/solver/review';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import type { Marks } from '@/features/table/columns';
import { Icon } from '@/ui/icon';

import styles from './mark.module.css';

/** Labels each move with the best score that it allows, and its cost against `best`. */
export function marksOf(outcomes: readonly Outcome[], best: number): Marks {
  const marks: Partial<Record<Move, ReactNode>> = {};
  for (const { move, best: score } of outcomes)
    marks[move] = <Mark score={score} cost={score - best} />;
  return marks;
}

function Mark({ score, cost }: { score: number; cost: number }): ReactNode {
  const t = useTranslations('review');
  const kind = cost > 0 ? 'bad' : 'good';
  return (
    <span className={clsx(styles.ring, styles[kind])} data-mark={kind}>
      <span className={styles.tag} aria-hidden="true">
        {cost > 0 && <small>{t('markCost', { cost })}</small>}
        <span>
          <Icon name={cost > 0 ? 'x' : 'check'} size={12} />
          {formatScore(score)}
        </span>
      </span>
      <span className="spoken">{t('mark', { score: formatScore(score), cost })}</span>
    </span>
  );
}
