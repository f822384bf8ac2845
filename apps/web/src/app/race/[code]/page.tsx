import type { Metadata } from 'next';
import type { ReactNode } from 'react';

import { RoomPage } from '@/features/race/room-page';
import { pageMetadata } from '@/features/shell/metadata';

export async function generateMetadata(): Promise<Metadata> {
  return { ...(await pageMetadata('room')), robots: { index: false } };
}

export default async function Page(props: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await props.params;
  return <RoomPage key={code} code={readable(code)} />;
}

/** The code without any punctuation that a chat program has appended to the link. */
function readable(segment: string): string {
  return segment
    .replace(/%[\dA-F]{2}/gi, '')
    .replace(/[^\w-]/g, '')
    .slice(0, 24);
}
