import type { Metadata } from 'next';

import { pageMetadata } from '@/features/shell/metadata';

export { HowToPlay as default } from '@/features/guide/how-to-play';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('howToPlay');
}
