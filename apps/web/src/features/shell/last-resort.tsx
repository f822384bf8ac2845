import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import button from '@/ui/button.module.css';

import { Fairway } from './fairway';
import styles from './last-resort.module.css';
import { Logo } from './logo';

/**
 * A missing page, or one that failed. Next sends these with every page, so they do without the
 * header's script. Their links load afresh, which is also what mends a failure.
 */
export function LastResort({
  kind,
  href,
}: {
  kind: 'notFound' | 'error';
  href: string;
}): ReactNode {
  const t = useTranslations(`deadEnd.${kind}`);
  const header = (
    <header className={clsx('display', styles.header)}>
      <Logo /> Under Par
    </header>
  );
  return (
    <Fairway header={header} title={t('title')} lead={t('lead')}>
      <a href={href} className={clsx(button.button, button.primary, button.big)}>
        {t('action')}
      </a>
    </Fairway>
  );
}
