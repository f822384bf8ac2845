import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export { LocalPage as default } from '@/features/review/local-page';

export const generateMetadata = metadataFrom('review.meta.local', UNLISTED);
