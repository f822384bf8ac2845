import clsx from 'clsx';
import type { ReactNode } from 'react';

import styles from './circled.module.css';

/** A big figure, with a pencil ring that draws itself around it. */
export function Circled({ twice, children }: { twice?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={clsx('display', styles.circled)}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path
          pathLength={1}
          d="M68 7C42-2 5 14 4 50c-1 28 21 47 47 46s46-22 45-48C95 22 72 3 40 8"
        />
        {twice && (
          <path
            pathLength={1}
            d="M63 13C40 7 11 20 10 50c0 24 18 40 41 40s40-19 39-42C89 27 70 10 44 13"
          />
        )}
      </svg>
      {children}
    </div>
  );
}
