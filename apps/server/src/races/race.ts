import type { Level } from '@under-par/engine';
import type { Phase } from '@under-par/protocol';

interface Seat {
  readonly playerId: string;
  readonly name: string;
  readonly attemptId: string;
  readonly left: number;
  readonly best: number;
  readonly timeMs: number;
  readonly seq: number;
  readonly final: boolean;
  readonly place: number | null;
}

export interface Race {
  readonly id: string;
  readonly roomCode: string;
  readonly number: number;
  readonly dealId: string;
  readonly level: Level;
  readonly perfect: number;
  readonly capSeconds: number;
  readonly startsAt: Date;
  readonly endsAt: Date;
  readonly dueAt: Date | null;
  readonly settledAt: Date | null;
  /** In lane order. */
  readonly seats: readonly Seat[];
}

export function phaseOf(race: Race | undefined, now: Date): Phase {
  if (!race) return 'lobby';
  if (race.settledAt) return 'finished';
  return now < race.startsAt ? 'countdown' : 'running';
}

export function isDue(race: Race, now: Date): boolean {
  return race.dueAt !== null && race.dueAt <= now;
}

type Standing = Pick<Seat, 'playerId' | 'best' | 'timeMs' | 'place'>;

/** The place that the next to clear takes. */
export function nextPlace(seats: readonly Standing[]): number {
  return seats.filter((seat) => seat.place !== null).length + 1;
}

/** Places for those who did not clear: by score, then time. Only an exact tie shares one. */
export function remainingPlaces(seats: readonly Standing[]): Map<string, number> {
  const unplaced = seats.filter((seat) => seat.place === null);
  const ahead = (seat: Standing): number =>
    unplaced.filter((other) => (other.best - seat.best || other.timeMs - seat.timeMs) < 0).length;
  return new Map(unplaced.map((seat) => [seat.playerId, nextPlace(seats) + ahead(seat)]));
}
