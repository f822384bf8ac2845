import { RULES_OF_LEVEL } from '@under-par/engine';

import { type Heat, timingOf } from './heat/heat';
import type { RoomProps } from './room-session';

/** A room's race, as its table and its spectators draw it. */
export function heatOf({ room, playerId, receivedAt, session }: RoomProps): Heat {
  const { level, format, capSeconds } = room.race ?? room;
  const here = new Set(room.members.filter((one) => !one.away).map((one) => one.playerId));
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
      away: !here.has(seat.playerId) && seat.playerId !== playerId,
    })),
    progress: session.progress,
    ghosts: [],
  };
}

export function sharesPlace(row: { place: number | null }, rows: readonly (typeof row)[]): boolean {
  return rows.some((other) => other !== row && other.place === row.place);
}
