'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { DeadEnd } from '@/features/shell/dead-end';
import { Button } from '@/ui/button';

export default function Failure(): ReactNode {
  const t = useTranslations('deadEnd.error');
  return (
    <DeadEnd title={t('title')} lead={t('lead')}>
      <Button look="primary" big icon="again" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </DeadEnd>
  );
}
