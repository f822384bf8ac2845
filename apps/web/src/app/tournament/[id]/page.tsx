import type { ReactNode } from 'react';

import { PlayerGate } from '@/features/players/player-gate';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';
import { TournamentPage } from '@/features/tournament/tournament-page';

export const generateMetadata = metadataFrom('meta.pages.tournament', UNLISTED);

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return (
    <PlayerGate>
      <TournamentPage key={id} id={id} />
    </PlayerGate>
  );
}
