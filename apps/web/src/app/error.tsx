'use client';

import type { ReactNode } from 'react';

import { LastResort } from '@/features/shell/last-resort';

export default function Failure(): ReactNode {
  return <LastResort kind="error" href={location.pathname + location.search} />;
}
