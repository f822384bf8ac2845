import { metadataFrom } from '@/features/shell/metadata';

export { RatingBoardPage as default } from '@/features/ratings/board-page';

export const generateMetadata = metadataFrom('meta.pages.ratings');
