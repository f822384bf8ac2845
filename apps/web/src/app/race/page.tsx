import type { Metadata } from 'next';

import { pageMetadata } from '@/features/shell/metadata';

export { RaceLanding as default } from '@/features/race/race-landing';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('race');
}
