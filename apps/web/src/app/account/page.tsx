import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export { AccountPage as default } from '@/features/account/account-page';

export const generateMetadata = metadataFrom('meta.pages.account', UNLISTED);
