import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { type HoleParams, readHole } from '@/features/daily/params';
import { PracticePage } from '@/features/daily/practice-page';
import { pageMetadata } from '@/features/shell/metadata';

export async function generateMetadata(): Promise<Metadata> {
  return { ...(await pageMetadata('daily')), robots: { index: false } };
}

export default async function Page({ params }: { params: HoleParams }): Promise<ReactNode> {
  const { day, hole } = await readHole(params);
  return <PracticePage key={`${day}/${hole}`} day={day} hole={hole} />;
}
