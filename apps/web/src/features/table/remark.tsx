import clsx from 'clsx';
import type { ReactNode } from 'react';

import styles from './remark.module.css';

/**
 * A sentence that lasts until the next move. A callout resizes the cards to fit, which is too slow
 * and too jumpy for every hint, so this floats, and taps pass through it.
 */
export function Remark({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.place} data-remark="">
      <p className={clsx('paper', styles.remark)} role="alert" data-testid="callout">
        {children}
      </p>
    </div>
  );
}
