import type { ReactNode } from 'react';

import { Words } from '@/i18n/words';

export function ReviewLayout({ children }: { children: ReactNode }): ReactNode {
  return <Words parts={['replay']}>{children}</Words>;
}
