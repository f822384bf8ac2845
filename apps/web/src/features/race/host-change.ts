import type { Racer, RoomView } from '@under-par/protocol';

export interface HostChange {
  readonly host: Racer;
  readonly why: 'left' | 'away' | 'handed' | 'youWereAway';
}

/** Who has become host between two reads of a room, and why. */
export function hostChangeOf(
  before: RoomView,
  room: RoomView,
  wasCutOff: boolean,
): HostChange | undefined {
  const host = room.members.find(({ playerId }) => playerId === room.hostId);
  if (!host || before.hostId === room.hostId || room.role !== 'member') return undefined;
  const isFormer = ({ playerId }: Racer): boolean => playerId === before.hostId;
  const former = room.members.find(isFormer);
  if (!former) return { host, why: 'left' };
  if (former.playerId !== room.callerId) return { host, why: former.away ? 'away' : 'handed' };
  return { host, why: wasCutOff || former.away ? 'youWereAway' : 'handed' };
}
