import type { ReactNode } from 'react';

import type { Query } from '@/api/query';
import { QueryNote } from '@/api/query-note';

import styles from './stale-note.module.css';

/** Last on a page that keeps itself up to date: says why it cannot, wherever the page is scrolled to. */
export function StaleNote(query: Query<unknown>): ReactNode {
  if (query.data === undefined || !query.problem) return null;
  return (
    <div className={styles.note}>
      <QueryNote {...query} />
    </div>
  );
}
