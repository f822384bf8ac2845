import { metadataFrom } from '@/features/shell/metadata';

export { PuzzlesPage as default } from '@/features/puzzles/puzzles-page';

export const generateMetadata = metadataFrom('meta.pages.puzzles');
