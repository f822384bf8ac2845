'use client';

import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';

import { lostMoves, unclaimedOutboxes } from '@/features/attempt/outbox';
import { player } from '@/features/players/player';
import { useStore } from '@/state/store';
import { onDemand } from '@/ui/on-demand';

import { followedChallenge, followedRace, followedRoom } from './followed';
import { Stack } from './stack';

const RoomReminder = onDemand(async () => (await import('./room-reminder')).RoomReminder);
const ClockReminder = onDemand(async () => (await import('./clock-reminder')).ClockReminder);
const BanNotice = onDemand(
  async () => (await import('@/features/moderation/ban-notice')).BanNotice,
);
const LostMoves = onDemand(async () => (await import('./banner')).LostMoves);

/**
 * Runs on every page. It reminds the player of a seat or a running clock that they have left, or
 * of a ban, and delivers their unsent moves. For someone who has none of these, it loads no more code.
 */
export function Reminders(): ReactNode {
  const code = useStore(followedRoom).id;
  const challengeId = useStore(followedChallenge).id;
  const clocks = [
    { kind: 'challenge', id: challengeId, href: `/challenge/${challengeId}` },
    { kind: 'rated', id: useStore(followedRace).id, href: '/race/now' },
  ] as const;
  const loss = useStore(lostMoves);
  const isBanned = useStore(player)?.banned;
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
      {clocks.map(
        (clock) => clock.id && path !== clock.href && <ClockReminder key={clock.id} {...clock} />,
      )}
      {code && path !== `/race/${code}` && <RoomReminder key={code} code={code} />}
      {isBanned && <BanNotice />}
      {loss && <LostMoves loss={loss} />}
    </>
  );
}

function deliver(): void {
  if (unclaimedOutboxes().length === 0) return;
  // If this code cannot be loaded, the moves wait for the next page.
  import('@/features/attempt/unclaimed-moves')
    .then(({ deliverUnclaimed }) => deliverUnclaimed())
    .catch(() => undefined);
}
