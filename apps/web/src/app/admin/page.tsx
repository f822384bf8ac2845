import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export { AdminPage as default } from '@/features/moderation/admin-page';

export const generateMetadata = metadataFrom('meta.pages.admin', UNLISTED);
