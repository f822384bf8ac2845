import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { readText, type Search } from '@/features/daily/params';
import { roundMetadata } from '@/features/daily/preview';
import { RoundPage } from '@/features/daily/round-page';

export async function generateMetadata(props: { searchParams: Search }): Promise<Metadata> {
  const { day, by } = await props.searchParams;
  return roundMetadata(readText(day), readText(by));
}

export default async function Page({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  const search = await searchParams;
  const day = readText(search.day);
  return <RoundPage key={day} day={day} by={readText(search.by)} />;
}
