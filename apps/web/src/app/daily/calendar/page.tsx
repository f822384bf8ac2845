import type { ReactNode } from 'react';

import { CalendarPage } from '@/features/daily/calendar-page';
import { readText, type Search } from '@/features/daily/params';
import { metadataFrom } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('meta.pages.calendar');

export default async function Page({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  return <CalendarPage month={readText((await searchParams).month)} />;
}
