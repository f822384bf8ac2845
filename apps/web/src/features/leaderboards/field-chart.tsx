import type { Histogram, LeaderboardKind } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { toBins } from './bins';
import styles from './field-chart.module.css';
import { formatLeaderboardScore } from './use-leaderboard';

interface Props {
  readonly kind: LeaderboardKind;
  readonly histogram: Histogram;
  readonly own: number | undefined;
}

/** How the field scored, with the player's own score flagged. */
export function FieldChart({ kind, histogram, own }: Props): ReactNode {
  const t = useTranslations('board');
  const bins = toBins(histogram.bars);
  const [first, last] = [bins[0], bins.at(-1)];
  if (!first || !last) return null;
  const most = Math.max(...bins.map(({ count }) => count));
  const [from, to] = [
    formatLeaderboardScore(kind, first.from),
    formatLeaderboardScore(kind, last.to),
  ];
  const described = bins
    .filter(({ count }) => count > 0)
    .map(({ from, to, count }) => {
      const scores = [...new Set([from, to])].map((score) => formatLeaderboardScore(kind, score));
      return t('bar', { scores: scores.join('…'), count });
    });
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
      <span>{from}</span>
      <span>{to}</span>
    </div>
  );
}
