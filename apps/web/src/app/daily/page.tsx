import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { readText, type Search } from '@/features/daily/params';
import { RoundPage } from '@/features/daily/round-page';
import { pageMetadata } from '@/features/shell/metadata';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('daily');
}

export default async function Page({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  const day = readText((await searchParams).day);
  return <RoundPage key={day} day={day} />;
}
