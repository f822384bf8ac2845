import { metadataFrom } from '@/features/shell/metadata';

export { HomePage as default } from '@/features/home/home-page';

export const generateMetadata = metadataFrom('meta.pages.home');
