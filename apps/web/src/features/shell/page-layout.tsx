import clsx from 'clsx';
import type { ReactNode } from 'react';

import { Contours } from '@/ui/contours';

import styles from './page-layout.module.css';

export interface PageLayoutProps {
  /** A line above the title. */
  readonly kicker?: ReactNode;
  readonly title: ReactNode;
  readonly lead?: ReactNode;
  /** Room for two panels side by side. */
  readonly wide?: boolean;
  /** Controls at the far end of the heading. */
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

/** A heading on the felt, and panels beneath it. */
export function PageLayout(props: PageLayoutProps & { header: ReactNode }): ReactNode {
  const { header, kicker, title, lead, wide, controls, children } = props;
  return (
    <div className={clsx('felt', styles.page)}>
      <div className={styles.green}>
        <Contours />
      </div>
      {header}
      <main className={clsx(styles.main, wide && styles.wide)}>
        <div className={styles.heading}>
          {kicker && <span className={clsx('label', styles.kicker)}>{kicker}</span>}
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
          {controls && <div className={styles.controls}>{controls}</div>}
        </div>
        {children}
      </main>
    </div>
  );
}
