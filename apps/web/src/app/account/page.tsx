import type { Metadata } from 'next';

import { pageMetadata } from '@/features/shell/metadata';

export { AccountPage as default } from '@/features/account/account-page';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('account');
}
