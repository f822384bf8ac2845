import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { DeadEnd } from '@/features/shell/dead-end';

export default function NotFound(): ReactNode {
  const t = useTranslations('deadEnd.notFound');
  return <DeadEnd title={t('title')} lead={t('lead')} />;
}
