import type { ReactNode } from 'react';

import { ChallengePage } from '@/features/challenge/challenge-page';
import { PlayerGate } from '@/features/players/player-gate';
import { metadataFrom, UNLISTED } from '@/features/shell/metadata';

export const generateMetadata = metadataFrom('challenge.meta', UNLISTED);

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return (
    <PlayerGate key={id}>
      <ChallengePage id={id} />
    </PlayerGate>
  );
}
