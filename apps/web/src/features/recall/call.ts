import type { RoomView } from '@under-par/protocol';

/** Why a player who is not looking at their room should. */
export type Call = 'host' | 'waiting' | 'starting' | 'running' | 'over' | 'removed';

/** The call that a room has for its caller. `before` is the one that they had until now. */
export function callOf(room: RoomView, before?: Call): Call | undefined {
  const { callerId, members, seats, phase } = room;
  if (room.role !== 'member') return room.role === 'removed' ? 'removed' : undefined;
  const own = members.find(({ playerId }) => playerId === callerId);
  // Another tab may have them at the table.
  if (!own?.away) return undefined;
  const seat = seats.find(({ playerId }) => playerId === callerId);
  switch (phase) {
    case 'lobby': {
      const isGuest = members.some((one) => one.playerId !== callerId && !one.bot && !one.away);
      return isGuest && room.hostId === callerId ? 'host' : undefined;
    }
    case 'countdown':
    case 'running':
      if (!room.reserved && seat?.final !== false) return undefined;
      return phase === 'countdown' ? 'starting' : 'running';
    case 'finished': {
      const othersReady = members.some((one) => one !== own && !one.bot && one.ready);
      if (own.awaited && othersReady) return 'waiting';
      return before === 'running' || before === 'over' ? 'over' : undefined;
    }
  }
}

/** Whether a race may start, or go on, with a seat for the caller while they are elsewhere. */
export function hasSeatToKeep({ callerId, members, phase, role }: RoomView): boolean {
  const own = members.find(({ playerId }) => playerId === callerId);
  if (role !== 'member' || !own) return false;
  if (phase === 'countdown' || phase === 'running') return true;
  return !own.spectating && (phase === 'lobby' || members.some((one) => one !== own && !one.bot));
}
