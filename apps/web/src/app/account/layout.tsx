import type { ReactNode } from 'react';

import { MessagesProvider } from '@/i18n/messages-provider';

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return <MessagesProvider parts={['account']}>{children}</MessagesProvider>;
}
