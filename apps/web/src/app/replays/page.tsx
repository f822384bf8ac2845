import type { Metadata } from 'next';

import { reviewMetadata } from '@/features/review/metadata';

export { BrowsePage as default } from '@/features/review/lists/browse-page';

export const generateMetadata = (): Promise<Metadata> => reviewMetadata('browse');
