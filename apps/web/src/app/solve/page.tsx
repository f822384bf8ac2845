import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';

import { describePage } from '@/features/shell/metadata';
import { SolvePage } from '@/features/solve/solve-page';
import { Words } from '@/i18n/words';

export default function Page(): ReactNode {
  return (
    <Words parts={['solve']}>
      <SolvePage />
    </Words>
  );
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('solve');
  return describePage({ title: t('title'), description: t('lead') });
}
