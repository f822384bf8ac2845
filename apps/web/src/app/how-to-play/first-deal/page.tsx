import { metadataFrom } from '@/features/shell/metadata';

export { FirstDeal as default } from '@/features/guide/first-deal';

export const generateMetadata = metadataFrom('meta.pages.firstDeal');
