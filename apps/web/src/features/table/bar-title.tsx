import type { ReactNode } from 'react';

import styles from './bar-title.module.css';

/** What is being played, for the bar above a small table. */
export function BarTitle({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <span className={styles.title}>
      <span className="display">{name}</span> <span className={styles.detail}>{children}</span>
    </span>
  );
}
