import type { ReactNode } from 'react';

import { OfflinePage } from '@/features/offline/offline-page';
import { UNLISTED } from '@/features/shell/metadata';
import { MessagesProvider } from '@/i18n/messages-provider';

export const metadata = UNLISTED;

export default function Page(): ReactNode {
  return (
    <MessagesProvider parts={['offline']}>
      <OfflinePage />
    </MessagesProvider>
  );
}
