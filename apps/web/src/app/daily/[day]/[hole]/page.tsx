import type { ReactNode } from 'react';

import { HolePage } from '@/features/daily/hole-page';
import { type HoleParams, readHole } from '@/features/daily/params';
import { PlayerGate } from '@/features/players/player-gate';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('meta.pages.daily', UNLISTED);

export default async function Page({ params }: { params: HoleParams }): Promise<ReactNode> {
  const { day, hole } = await readHole(params);
  return (
    <PlayerGate key={`${day}/${hole}`}>
      <HolePage day={day} hole={hole} />
    </PlayerGate>
  );
}
