import type { ReactNode } from 'react';

import styles from './bar-title.module.css';

interface Props {
  readonly name: string;
  /** Shown last, and never truncated. */
  readonly clock?: ReactNode;
  readonly children: ReactNode;
}

/** What is being played, for the bar above a small table. */
export function BarTitle({ name, clock, children }: Props): ReactNode {
  return (
    <span className={styles.title}>
      <span className="display">{name}</span> <span className={styles.detail}>{children}</span>{' '}
      {clock && <span className={styles.clock}>{clock}</span>}
    </span>
  );
}
