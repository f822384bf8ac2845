import type { ReactNode } from 'react';

import { readText, type Search } from '@/features/daily/params';
import { MedalPage } from '@/features/medal/medal-page';
import { PlayerGate } from '@/features/players/player-gate';
import { metadataFrom } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('meta.pages.medal');

export default async function Page({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  const day = readText((await searchParams).day);
  return (
    <PlayerGate>
      <MedalPage key={day} day={day} />
    </PlayerGate>
  );
}
