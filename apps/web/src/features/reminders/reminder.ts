import type { RoomView } from '@under-par/protocol';

/** Why a player who is away should go back to their room. */
export type Reminder = 'host' | 'waiting' | 'starting' | 'running' | 'over' | 'removed';

/** The reminder that a room has for the player who read it. `before` is their previous one. */
export function reminderOf(room: RoomView, before?: Reminder): Reminder | undefined {
  const { callerId, members, seats, phase } = room;
  if (room.role !== 'member') return room.role === 'removed' ? 'removed' : undefined;
  const own = members.find(({ playerId }) => playerId === callerId);
  // They may have the room open in another tab.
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

/** How late the event of a change may be, before it is taken to be lost. */
export const EVENT_GRACE_MS = 500;

/** When to read a room that is due to change by itself, should the server's event not come. */
export function nextReadInMs(room: RoomView): number | null {
  const dueInMs = room.startsInMs ?? room.endsInMs ?? room.waitEndsInMs;
  return dueInMs === null ? null : dueInMs + EVENT_GRACE_MS;
}
