import type { ReactNode } from 'react';

import { OfflinePage } from '@/features/offline/offline-page';
import { Words } from '@/i18n/words';

export default function Page(): ReactNode {
  return (
    <Words parts={['offline']}>
      <OfflinePage />
    </Words>
  );
}
