import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useOpener } from './file-drop';
import { FileForm } from './file-form';
import styles from './file-form.module.css';

export function FilePanel(): ReactNode {
  const t = useTranslations('review.file');
  return (
    <section className={clsx('paper', styles.panel)}>
      <h2>{t('title')}</h2>
      <FileForm receive={useOpener()} />
    </section>
  );
}
