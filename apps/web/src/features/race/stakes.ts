import { hasResult, type RoomView } from '@under-par/protocol';

/** What someone would lose with their seat: the race under way, or their place in a match. */
export function stakeOf(room: RoomView, playerId: string): 'race' | 'match' | undefined {
  if (!room.seats.some((seat) => seat.playerId === playerId)) return undefined;
  if (room.phase === 'countdown' || room.phase === 'running') return 'race';
  return room.nextLeg > 1 ? 'match' : undefined;
}

/** The same for someone who leaves by choice, and so keeps a race that they cleared or signed. */
export function ownStakeOf(room: RoomView, playerId: string): ReturnType<typeof stakeOf> {
  const stake = room.role === 'member' ? stakeOf(room, playerId) : undefined;
  const seat = room.seats.find((one) => one.playerId === playerId);
  const keepsResult = seat?.final && hasResult((room.race ?? room).format, seat);
  if (stake !== 'race' || !keepsResult) return stake;
  return room.nextLeg > 1 ? 'match' : undefined;
}

/** Whether the latest race's match was cut short by a change of format or length. */
export function isMatchAbandoned({ race, nextLeg }: RoomView): boolean {
  return race !== null && race.tonight && race.leg < race.matchLength && nextLeg === 1;
}
