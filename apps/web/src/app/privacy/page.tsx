import { metadataFrom } from '@/features/shell/metadata';

export { PrivacyPage as default } from '@/features/about/privacy-page';

export const generateMetadata = metadataFrom('meta.pages.privacy');
