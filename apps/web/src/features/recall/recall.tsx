'use client';

import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';

import { lostMoves, strayOutboxes } from '@/features/attempt/outbox';
import { onDemand } from '@/features/home/on-demand';
import { useStore } from '@/state/store';

import { heldSeat } from './held-seat';

const RoomCall = onDemand(async () => (await import('./room-call')).RoomCall);
const LostMoves = onDemand(async () => (await import('./lost-moves')).LostMoves);

/**
 * On every page, looks after what the player has left at a table: a seat, and unsent moves. It
 * loads nothing more for someone who has neither.
 */
export function Recall(): ReactNode {
  const { code } = useStore(heldSeat);
  const loss = useStore(lostMoves);
  const path = usePathname();
  useEffect(() => {
    if (strayOutboxes().length === 0) return;
    // If its code cannot be loaded, the moves wait for the next page.
    import('@/features/attempt/courier')
      .then(({ deliverStrays }) => deliverStrays())
      .catch(() => undefined);
  }, []);
  return (
    <>
      {code && path !== `/race/${code}` && <RoomCall key={code} code={code} />}
      {loss && <LostMoves loss={loss} />}
    </>
  );
}
