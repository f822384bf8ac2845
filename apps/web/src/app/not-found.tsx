import type { ReactNode } from 'react';

import { LastResort } from '@/features/shell/last-resort';

export default function NotFound(): ReactNode {
  return <LastResort kind="notFound" href="/" />;
}
