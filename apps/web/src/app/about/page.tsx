import { metadataFrom } from '@/features/shell/metadata';

export { AboutPage as default } from '@/features/about/about-page';

export const generateMetadata = metadataFrom('meta.pages.about');
