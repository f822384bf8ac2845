import clsx from 'clsx';
import type { ReactNode } from 'react';

import { Contours } from '@/ui/contours';

import styles from './fairway.module.css';

export interface FairwayProps {
  readonly title: string;
  readonly lead?: string;
  /** Room for two panels side by side. */
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A heading on the felt, and panels beneath it. */
export function Fairway(props: FairwayProps & { header: ReactNode }): ReactNode {
  const { header, title, lead, wide, children } = props;
  return (
    <div className={clsx('felt', styles.page)}>
      <div className={styles.green}>
        <Contours />
      </div>
      {header}
      <main className={clsx(styles.main, wide && styles.wide)}>
        <div className={styles.heading}>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {children}
      </main>
    </div>
  );
}
