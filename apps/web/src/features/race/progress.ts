import type { RoomProgress, RoomView } from '@under-par/protocol';

/** A room with any reports that are newer than it. They can overtake each other on the way. */
export function withProgress<Room extends Pick<RoomView, 'raceId' | 'seats'>>(
  room: Room,
  reports: Iterable<RoomProgress>,
): Room {
  let { seats } = room;
  for (const { raceId, playerId, left, best, seq } of reports) {
    if (raceId !== room.raceId) continue;
    seats = seats.map((seat) =>
      seat.playerId === playerId && seat.seq < seq ? { ...seat, left, best, seq } : seat,
    );
  }
  return { ...room, seats };
}
