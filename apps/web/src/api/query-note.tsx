import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useProblemWords } from './problem';
import type { Query } from './query';
import styles from './query-note.module.css';

/** Says that an answer is on its way, or why there is none or only an old one. */
export function QueryNote({ data, problem }: Query<unknown>): ReactNode {
  const t = useTranslations('common');
  const wordsFor = useProblemWords();
  if (problem) {
    return (
      <p className={styles.problem} role="alert">
        {wordsFor(problem)}
      </p>
    );
  }
  return data === undefined && <p className={styles.waiting}>{t('loading')}</p>;
}

/** Says why a page has stopped updating. Put it last, and it stays in view at any scroll position. */
export function StaleNote(query: Query<unknown>): ReactNode {
  if (query.data === undefined || !query.problem) return null;
  return (
    <div className={styles.stale}>
      <QueryNote {...query} />
    </div>
  );
}
