import type { Histogram, LeaderboardKind } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './field-chart.module.css';
import { formatLeaderboardScore } from './use-leaderboard';

interface Props {
  readonly kind: LeaderboardKind;
  readonly histogram: Histogram;
  readonly own: number | undefined;
}

/** How the field scored, with the player's own score flagged. */
export function FieldChart({ kind, histogram, own }: Props): ReactNode {
  const t = useTranslations('leaderboard');
  const bins = toBins(histogram.bars);
  const [first, last] = [bins[0], bins.at(-1)];
  if (!first || !last) return null;
  const most = Math.max(...bins.map(({ count }) => count));
  const write = (score: number): string => formatLeaderboardScore(kind, score);
  const described = bins
    .filter(({ count }) => count > 0)
    .map(({ from, to, count }) =>
      t('bar', { scores: [...new Set([from, to])].map(write).join('…'), count }),
    );
  return (
    <div className={styles.chart} role="img" aria-label={described.join('; ')}>
      <div className={styles.bars}>
        {bins.map((bin) => {
          const isOwn = own !== undefined && own >= bin.from && own <= bin.to;
          return (
            <i
              key={bin.from}
              style={{ height: `${bin.count && Math.max(4, (100 * bin.count) / most)}%` }}
              data-own={isOwn ? t('you') : undefined}
            />
          );
        })}
      </div>
      <span>{write(first.from)}</span>
      <span>{write(last.to)}</span>
    </div>
  );
}

interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const FEWEST_BINS = 11;
const MOST_BINS = 36;

/** Bars of equal width from the lowest score to the highest, gaps included. */
export function toBins(bars: Histogram['bars']): Bin[] {
  if (bars.length === 0) return [];
  const scores = bars.map(({ score }) => score);
  const lowest = Math.min(...scores);
  const span = Math.max(FEWEST_BINS, Math.max(...scores) - lowest + 1);
  const width = Math.ceil(span / MOST_BINS);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = lowest + index * width;
    const to = from + width - 1;
    const within = bars.filter(({ score }) => score >= from && score <= to);
    return { from, to, count: within.reduce((sum, { count }) => sum + count, 0) };
  });
}
