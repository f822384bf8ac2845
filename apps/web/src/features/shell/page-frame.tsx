import clsx from 'clsx';
import type { ReactNode } from 'react';

import { Contours } from '@/ui/contours';

import { Header } from './header';
import styles from './page-frame.module.css';

interface Props {
  readonly title: string;
  readonly lead?: string;
  /** Room for two panels side by side. */
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A page that is not a table: a heading on the felt, and panels beneath it. */
export function PageFrame({ title, lead, wide, children }: Props): ReactNode {
  return (
    <div className={clsx('felt', styles.page)}>
      <div className={styles.green}>
        <Contours />
      </div>
      <Header />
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
