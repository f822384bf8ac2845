import type { Metadata } from 'next';

import { pageMetadata } from '@/features/shell/metadata';

export { HomePage as default } from '@/features/home/home-page';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('home');
}
