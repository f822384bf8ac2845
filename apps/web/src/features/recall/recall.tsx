'use client';

import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';

import { lostMoves, strayOutboxes } from '@/features/attempt/outbox';
import { useStore } from '@/state/store';
import { onDemand } from '@/ui/on-demand';

import { heldChallenge, heldRoom } from './holds';
import { Stack } from './stack';

const RoomCall = onDemand(async () => (await import('./room-call')).RoomCall);
const ChallengeCall = onDemand(async () => (await import('./challenge-call')).ChallengeCall);
const LostMoves = onDemand(async () => (await import('./lost-moves')).LostMoves);

/**
 * On every page, looks after what the player has left at a table: a seat, a running clock, or
 * unsent moves. It loads nothing more for someone who has none.
 */
export function Recall(): ReactNode {
  const code = useStore(heldRoom).id;
  const challengeId = useStore(heldChallenge).id;
  const loss = useStore(lostMoves);
  const path = usePathname();
  useEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) deliver();
    };
    deliver();
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, []);
  return (
    <>
      <Stack />
      {challengeId && path !== `/challenge/${challengeId}` && (
        <ChallengeCall key={challengeId} id={challengeId} />
      )}
      {code && path !== `/race/${code}` && <RoomCall key={code} code={code} />}
      {loss && <LostMoves loss={loss} />}
    </>
  );
}

function deliver(): void {
  if (strayOutboxes().length === 0) return;
  // If this code cannot be loaded, the moves wait for the next page.
  import('@/features/attempt/courier')
    .then(({ deliverStrays }) => deliverStrays())
    .catch(() => undefined);
}
