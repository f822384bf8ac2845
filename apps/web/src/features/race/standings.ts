import type { RoomProgress, RoomView, SeatView } from '@under-par/protocol';

/** A room with any reports that are newer than it. They can overtake each other on the way. */
export function withProgress(room: RoomView, reports: Iterable<RoomProgress>): RoomView {
  let { seats } = room;
  for (const { raceId, playerId, left, best, seq } of reports) {
    if (raceId !== room.raceId) continue;
    seats = seats.map((seat) =>
      seat.playerId === playerId && seat.seq < seq ? { ...seat, left, best, seq } : seat,
    );
  }
  return { ...room, seats };
}

/** Where a seat stands now: its place if it has one, and otherwise by cards left. */
export function standingOf(seat: SeatView, seats: readonly SeatView[]): number {
  return seat.place ?? 1 + seats.filter((other) => other.left < seat.left).length;
}

/** Your lane first, and the others in seat order, so that no row ever moves. */
export function laneOrder(seats: readonly SeatView[], playerId: string): SeatView[] {
  const isOwn = (seat: SeatView): boolean => seat.playerId === playerId;
  return [...seats.filter(isOwn), ...seats.filter((seat) => !isOwn(seat))];
}

export function sharesPlace(seat: SeatView, seats: readonly SeatView[]): boolean {
  return seats.some((other) => other !== seat && other.place === seat.place);
}
