'use client';

import type { ReactNode } from 'react';

import { ErrorPage } from '@/features/shell/error-page';

export default function Failure(): ReactNode {
  return <ErrorPage kind="error" href={location.pathname + location.search} />;
}
