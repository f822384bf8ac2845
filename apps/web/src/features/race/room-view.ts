// What the room's screens work out from a `RoomView`.
import { hasResult, type Racer, type RoomProgress, type RoomView } from '@under-par/protocol';

/** What someone forfeits if their seat is taken away: the race under way, or their place in a match. */
export function forfeitOnRemoval(room: RoomView, playerId: string): 'race' | 'match' | undefined {
  if (!room.seats.some((seat) => seat.playerId === playerId)) return undefined;
  if (room.phase === 'countdown' || room.phase === 'running') return 'race';
  return room.nextLeg > 1 ? 'match' : undefined;
}

/** What someone forfeits by leaving. They keep the result of a race that they cleared or signed. */
export function forfeitOnLeaving(
  room: RoomView,
  playerId: string,
): ReturnType<typeof forfeitOnRemoval> {
  const forfeit = room.role === 'member' ? forfeitOnRemoval(room, playerId) : undefined;
  const seat = room.seats.find((one) => one.playerId === playerId);
  const keepsResult = seat?.final && hasResult(room.race ?? room, seat);
  if (forfeit !== 'race' || !keepsResult) return forfeit;
  return room.nextLeg > 1 ? 'match' : undefined;
}

/** Whether the latest race's match was cut short by a change of format or length. */
export function isMatchAbandoned({ race, nextLeg }: RoomView): boolean {
  return race !== null && race.tonight && race.leg < race.matchLength && nextLeg === 1;
}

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

/** The latest report of each racer's progress. */
export class Reports {
  readonly #latest = new Map<string, RoomProgress>();

  add(reports: readonly RoomProgress[]): void {
    for (const report of reports) {
      const last = this.#latest.get(report.playerId);
      if (last?.raceId !== report.raceId || last.seq < report.seq) {
        this.#latest.set(report.playerId, report);
      }
    }
  }

  seatsOf(race: Pick<RoomView, 'raceId' | 'seats'>): RoomView['seats'] {
    return withProgress(race, this.#latest.values()).seats;
  }
}

/** Updates a room's seats with the reports that are newer. Reports can arrive out of order. */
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
