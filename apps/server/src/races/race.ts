import {
  compareOutcomes,
  goalOf,
  type Outcome,
  type Phase,
  placeAmong,
  RACE_TIMES,
  type Racer,
  type RaceSettings,
} from '@under-par/protocol';

import { after, earliest, latest, msBetween } from '../clock';

export interface Seat extends Racer, Outcome {
  readonly attemptId: string;
  readonly lane: number;
  readonly left: number;
  readonly seq: number;
  readonly actedAt: Date | null;
  readonly finalAt: Date | null;
  readonly place: number | null;
  readonly hidden: boolean;
}

/** Where a race stands among its room's. */
export interface Numbering {
  readonly number: number;
  /** The number of the first race of its evening. */
  readonly evening: number;
  readonly leg: number;
}

export interface Race extends RaceSettings, Numbering {
  readonly id: string;
  readonly roomCode: string;
  readonly dealId: string;
  readonly perfect: number;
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

export function isUnderWay(race: Race | undefined): boolean {
  return race?.settledAt === null;
}

export function isDue(race: Race, now: Date): boolean {
  return race.dueAt !== null && race.dueAt <= now;
}

export function isTonight(race: Race, now: Date): boolean {
  return !race.settledAt || msBetween(race.settledAt, now) < RACE_TIMES.eveningMs;
}

/** The next race goes on with a match unless that is complete, redefined, or from another evening. */
export function numberingAfter(last: Race | undefined, next: RaceSettings, now: Date): Numbering {
  const number = (last?.number ?? 0) + 1;
  if (!last || !isTonight(last, now)) return { number, evening: number, leg: 1 };
  const sameMatch =
    last.leg < last.matchLength &&
    last.matchLength === next.matchLength &&
    last.format === next.format;
  return { number, evening: last.evening, leg: sameMatch ? last.leg + 1 : 1 };
}

/** The place that the next to clear a sprint takes. */
export function nextPlace(seats: readonly Seat[]): number {
  return Math.max(0, ...seats.map((seat) => seat.place ?? 0)) + 1;
}

/** The places, by attempt, of those who have none yet. */
export function remainingPlaces({ format, seats }: Race): Map<string, number> {
  const unplaced = seats.filter((seat) => seat.place === null);
  const placeOf = (seat: Seat): number =>
    nextPlace(seats) - 1 + placeAmong(seat, unplaced, (a, b) => compareOutcomes(format, a, b));
  return new Map(unplaced.map((seat) => [seat.attemptId, placeOf(seat)]));
}

/** The latest that a race may end, given who has finished. No move puts it off. */
export function deadlineOf(race: Race): Date {
  const { seats, format, perfect } = race;
  const people = seats.filter((seat) => !seat.bot);
  const lastOf = (some: readonly Seat[]): Date | null =>
    some.length > 0 && some.every((seat) => seat.finalAt)
      ? some.reduce((last, seat) => latest(last, seat.finalAt), new Date(0))
      : null;

  const won = seats.find((seat) => seat.place === 1)?.finalAt;
  const peopleDone = lastOf(people);
  const unbeatable = people.every((seat) => seat.best <= goalOf(format, perfect));
  const lastCalls = [
    lastOf(seats),
    won ? after(won, RACE_TIMES.lastCallMs) : null,
    peopleDone && after(peopleDone, unbeatable ? 0 : RACE_TIMES.botsLastCallMs),
  ];
  return earliest([race.endsAt, ...lastCalls]) ?? race.endsAt;
}

/** When the people still playing count as having walked away from one who waits for them. */
export function walkedAwayAt({ seats, startsAt }: Race): Date | null {
  const people = seats.filter((seat) => !seat.bot);
  const open = people.filter((seat) => !seat.finalAt);
  // Whoever left in the countdown is not waiting for anybody.
  const finishes = people.map(({ finalAt }) => (finalAt && finalAt >= startsAt ? finalAt : null));
  const waitingSince = earliest(finishes);
  if (!waitingSince || open.length === 0) return null;
  return after(latest(waitingSince, ...open.map((seat) => seat.actedAt)), RACE_TIMES.idleMs);
}
