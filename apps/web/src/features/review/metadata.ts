import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

import { describePage } from '@/features/shell/metadata';

export async function reviewMetadata(
  page: 'browse' | 'local' | 'forks' | 'story',
): Promise<Metadata> {
  const t = await getTranslations('review.meta');
  return describePage({ title: t(`${page}.title`), description: t(`${page}.description`) });
}
