import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { HolePage } from '@/features/daily/hole-page';
import { type HoleParams, readHole } from '@/features/daily/params';
import { pageMetadata } from '@/features/shell/metadata';

export async function generateMetadata(): Promise<Metadata> {
  return { ...(await pageMetadata('daily')), robots: { index: false } };
}

export default async function Page({ params }: { params: HoleParams }): Promise<ReactNode> {
  const { day, hole } = await readHole(params);
  return <HolePage key={`${day}/${hole}`} day={day} hole={hole} />;
}
