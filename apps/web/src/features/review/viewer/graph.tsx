import { formatScore, PAR } from '@under-par/engine';
import type { Findings } from '@under-par/solver/review';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

import { Icon } from '@/ui/icon';

import styles from './graph.module.css';
import { stepPath } from './step-path';

/** Beyond this many, markers would hide the line that they mark. */
const MOST_MARKERS = 40;

interface Props {
  readonly findings: Findings | undefined;
  readonly rival: readonly number[] | undefined;
  readonly steps: number;
}

/** The best reachable score after each move. Better is higher, so each costly move is a drop. */
export const Graph = memo(function Graph({ findings, rival = [], steps }: Props) {
  const t = useTranslations('review.timeline');
  const { best = [], costly = [] } = findings ?? {};
  const scores = [...new Set([...best, ...rival])];
  const [top, bottom] = [Math.min(PAR, ...scores), Math.max(PAR + 2, ...scores)];
  // A little room on both sides, for the markers.
  const margin = (bottom - top) / 8;
  const [from, span] = [top - margin, bottom - top + 2 * margin];
  const down = (score: number): string => `${(100 * (score - from)) / span}%`;
  const isRoomy = (score: number): boolean => Math.abs(score) / span > 0.16;

  return (
    <div className={styles.graph}>
      {[PAR, ...[top, bottom].filter(isRoomy)].map((score) => (
        <span key={score} className={styles.level} style={{ top: down(score) }}>
          <span>{formatScore(score)}</span>
        </span>
      ))}
      <div className={styles.lost} style={{ top: down(PAR + 0.5) }}>
        <span>{t('cannotWin')}</span>
      </div>
      <svg viewBox={`0 ${from} ${steps} ${span}`} preserveAspectRatio="none">
        <path className={styles.ours} d={stepPath(best)} />
        <path className={styles.theirs} d={stepPath(rival)} />
      </svg>
      {costly.length <= MOST_MARKERS &&
        costly.map(({ index, losesDeal }) => (
          <span
            key={index}
            className={clsx(styles.marker, losesDeal && styles.losing)}
            style={{ left: `${(100 * index) / steps}%`, top: down(best[index + 1] ?? PAR) }}
          >
            {losesDeal && <Icon name="x" size={12} />}
          </span>
        ))}
    </div>
  );
});
