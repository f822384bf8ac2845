import { formatScore, PAR } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './score-mark.module.css';

/** A finished score as a scorecard marks it: circled under par, twice if perfect, boxed over. */
export function ScoreMark({ score, perfect }: { score: number; perfect: boolean }): ReactNode {
  const t = useTranslations('score');
  const shape = perfect ? styles.perfect : score < PAR ? styles.under : score > PAR && styles.over;
  return (
    <span className={clsx(styles.mark, shape)}>
      {formatScore(score)}
      {perfect && <span className="spoken"> {t('perfect')}</span>}
    </span>
  );
}
