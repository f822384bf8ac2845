import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { DeadEnd } from '@/features/shell/dead-end';

export default function Offline(): ReactNode {
  const t = useTranslations('deadEnd.offline');
  return <DeadEnd title={t('title')} lead={t('lead')} />;
}
