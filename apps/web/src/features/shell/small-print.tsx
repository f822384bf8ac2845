import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './small-print.module.css';

export function SmallPrint({ onFollow }: { onFollow?: () => void }): ReactNode {
  const t = useTranslations('nav');
  return (
    <p className={styles.links}>
      {(['about', 'privacy'] as const).map((page) => (
        <Link key={page} href={`/${page}`} prefetch={false} onClick={onFollow}>
          {t(page)}
        </Link>
      ))}
    </p>
  );
}
