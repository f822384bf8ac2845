import type { Tip } from '@under-par/solver/coach';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './tip-link.module.css';

/** Leads to a tip in How to play, and to its puzzles. */
export function TipLink({ tip }: { tip: Tip }): ReactNode {
  const t = useTranslations('tip');
  return (
    <>
      <Link href={`/how-to-play#tip-${tip}`} prefetch={false} className={styles.link}>
        {t('link', { name: t(`name.${tip}`) })}
      </Link>
      {' · '}
      <Link href={`/puzzles?theme=${tip}`} prefetch={false} className={styles.link}>
        {t('practise')}
      </Link>
    </>
  );
}
