import type { ReactNode } from 'react';

import { PlayerGate } from '@/features/players/player-gate';
import { RoomPage } from '@/features/race/room-page';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('meta.pages.room', UNLISTED);

export default async function Page(props: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await props.params;
  return (
    <PlayerGate key={code}>
      <RoomPage code={readable(code)} />
    </PlayerGate>
  );
}

/** The code without any punctuation that a chat program has appended to the link. */
function readable(segment: string): string {
  return segment
    .replace(/%[\dA-F]{2}/gi, '')
    .replace(/[^\w-]/g, '')
    .slice(0, 24);
}
