import { metadataFrom } from '@/features/shell/metadata';

export { HowToPlay as default } from '@/features/guide/how-to-play';

export const generateMetadata = metadataFrom('meta.pages.howToPlay');
