'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useLayoutEffect, useState } from 'react';

import { meet, type Word } from './firsts';
import styles from './meaning.module.css';

/** Explains a word where the player first meets it, and nowhere after that. */
export function Meaning({ of: word }: { of: Word }): ReactNode {
  const t = useTranslations('meaning');
  const [isFirst, setFirst] = useState(false);
  // Of two on one page, the first to be drawn takes it.
  useLayoutEffect(() => {
    // eslint-disable-next-line react-hooks/set-state-in-effect -- storage can be read only after hydration
    if (meet(word)) setFirst(true);
  }, [word]);
  if (!isFirst) return null;
  return (
    <p className={styles.meaning} data-testid="meaning">
      {t.rich(word, { b: (text) => <b>{text}</b> })}
    </p>
  );
}
