import type { ReactNode } from 'react';

import { MessagesProvider } from '@/i18n/messages-provider';

export function ReviewLayout({ children }: { children: ReactNode }): ReactNode {
  return <MessagesProvider parts={['replay']}>{children}</MessagesProvider>;
}
