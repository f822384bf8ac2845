import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { CalendarPage } from '@/features/daily/calendar-page';
import { readText, type Search } from '@/features/daily/params';
import { pageMetadata } from '@/features/shell/metadata';

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('calendar');
}

export default async function Page({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  return <CalendarPage month={readText((await searchParams).month)} />;
}
