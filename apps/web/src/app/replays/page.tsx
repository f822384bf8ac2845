import { metadataFrom } from '@/features/shell/metadata';

export { BrowsePage as default } from '@/features/review/lists/browse-page';

export const generateMetadata = metadataFrom('review.meta.browse');
