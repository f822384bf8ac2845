import type { ReactNode } from 'react';

import { OfflinePage } from '@/features/offline/offline-page';
import { MessagesProvider } from '@/i18n/messages-provider';

export default function Page(): ReactNode {
  return (
    <MessagesProvider parts={['offline']}>
      <OfflinePage />
    </MessagesProvider>
  );
}
