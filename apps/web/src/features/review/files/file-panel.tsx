import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Panel } from '@/ui/panel';

import { useOpener } from './file-drop';
import { FileForm } from './file-form';

export function FilePanel(): ReactNode {
  const t = useTranslations('review.file');
  return (
    <Panel title={t('title')}>
      <FileForm receive={useOpener()} />
    </Panel>
  );
}
