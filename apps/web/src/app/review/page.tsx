import type { Metadata } from 'next';

import { reviewMetadata } from '@/features/review/metadata';

export { LocalPage as default } from '@/features/review/local-page';

export const generateMetadata = (): Promise<Metadata> => reviewMetadata('local');
