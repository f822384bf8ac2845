import { RULES_OF_LEVEL } from '@under-par/engine';
import type { RoomProgress, RoomView } from '@under-par/protocol';

import { type Heat, timingOf } from './heat/heat';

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

/** A room's race, as its table and its spectators draw it. */
export function heatOf(room: RoomView, playerId: string, receivedAt: number): Heat {
  const { level, format, capSeconds } = room.race ?? room;
  const online = new Set(room.members.filter((one) => one.online).map((one) => one.playerId));
  return {
    ...timingOf(room, capSeconds, receivedAt),
    kind: 'race',
    level,
    rules: RULES_OF_LEVEL[level],
    format,
    perfect: room.race?.perfect ?? null,
    playerId,
    lanes: room.seats.map((seat) => ({
      ...seat,
      kind: seat.bot ? 'bot' : 'person',
      away: !online.has(seat.playerId) && seat.playerId !== playerId,
    })),
    ghosts: [],
  };
}

export function sharesPlace(row: { place: number | null }, rows: readonly (typeof row)[]): boolean {
  return rows.some((other) => other !== row && other.place === row.place);
}
