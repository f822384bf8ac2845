import { metadataFrom } from '@/features/shell/metadata';

export { LearnPage as default } from '@/features/guide/learn-page';

export const generateMetadata = metadataFrom('meta.pages.learn');
