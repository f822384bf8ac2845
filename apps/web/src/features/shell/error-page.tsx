import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import button from '@/ui/button.module.css';

import styles from './error-page.module.css';
import { Logo } from './logo';
import { PageLayout } from './page-layout';

/**
 * A missing page, or one that failed. Next bundles these with every page, so they omit the header
 * to stay small. Their link is a full page load, which also recovers from a failure.
 */
export function ErrorPage({ kind, href }: { kind: 'notFound' | 'error'; href: string }): ReactNode {
  const t = useTranslations(`deadEnd.${kind}`);
  const header = (
    <header className={clsx('display', styles.header)}>
      <Logo /> Under Par
    </header>
  );
  return (
    <PageLayout header={header} title={t('title')} lead={t('lead')}>
      <a href={href} className={clsx(button.button, button.primary, button.big)}>
        {t('action')}
      </a>
    </PageLayout>
  );
}
