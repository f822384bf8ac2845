import { COLUMN_CARDS } from '@under-par/engine';
import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';

import styles from './track.module.css';

interface Props {
  /** Cards left in the columns. */
  readonly left: number;
  readonly own?: boolean;
  readonly away?: boolean;
  readonly className?: string;
}

/** Progress, drawn as a ball nearing the flag. Screen readers get the number beside it instead. */
export function Track({ left, own, away, className }: Props): ReactNode {
  return (
    <div
      className={clsx(styles.track, own && styles.own, away && styles.away, className)}
      style={{ '--done': 1 - left / COLUMN_CARDS } as CSSProperties}
      aria-hidden="true"
    >
      <div className={styles.fairway}>
        <div className={styles.done} />
      </div>
      <svg className={styles.flag} width="18" height="25" viewBox="0 0 18 25">
        <ellipse cx="6" cy="21" rx="6" ry="2.5" fill="currentColor" />
        <path d="M6 1l11 4-11 4z" fill="var(--brass-deep)" />
        <path d="M6 21V1" stroke="currentColor" strokeWidth="1.3" />
      </svg>
      <div className={styles.ball} />
    </div>
  );
}
