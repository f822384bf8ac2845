import type { Metadata } from 'next';

import { pageMetadata } from '@/features/shell/metadata';

export { FirstDeal as default } from '@/features/guide/first-deal';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('firstDeal');
}
