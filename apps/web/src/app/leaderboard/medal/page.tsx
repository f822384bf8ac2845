import { metadataFrom } from '@/features/shell/metadata';

export { MedalBoardPage as default } from '@/features/medal/board-page';

export const generateMetadata = metadataFrom('meta.pages.medalBoard');
