import { formatScore, PAR } from '@under-par/engine';
import type { Placing } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { Circled } from '@/ui/circled';

import { type Scored, totalsOf } from './round';
import styles from './round-summary.module.css';

interface Props {
  readonly holes: readonly Scored[];
  readonly placing: Placing | null;
  readonly streak: number;
}

/** A scorecard's total, place and streak. */
export function RoundSummary({ holes: scores, placing, streak }: Props): ReactNode {
  const t = useTranslations();
  const placingWords = usePlacingWords();
  const { holes, score, perfect } = totalsOf(scores);
  return (
    <div className={styles.summary} data-testid="round-summary">
      <Circled twice={score === perfect}>{formatScore(score)}</Circled>
      <p>
        <b className="display">
          {t(score > PAR ? 'score.overPar' : 'score.underPar', { strokes: Math.abs(score) })}
        </b>{' '}
        <span>{t('daily.through', { holes, off: score - perfect })}</span>{' '}
        <span className="soft">
          {placing && placingWords(placing)}
          {streak > 0 && ` · ${t('daily.streak', { days: streak })}`}
        </span>
      </p>
    </div>
  );
}
