import type { ReactNode } from 'react';

import { ErrorPage } from '@/features/shell/error-page';

export default function NotFound(): ReactNode {
  return <ErrorPage kind="notFound" href="/" />;
}
