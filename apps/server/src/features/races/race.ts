import type { Level } from '@under-par/engine';
import {
  compareOutcomes,
  type Exit,
  forfeitsLast,
  goalOf,
  hasForfeited,
  LIMITS,
  type Outcome,
  type Phase,
  placeAmong,
  RACE_TIMES,
  type RaceEnding,
  type RaceFormat,
  type Racer,
  type RaceSettings,
} from '@under-par/protocol';

import { after, latest } from '../../platform/clock';
import type { AttemptRow } from '../attempts';
import type { StoredDeal } from '../deals';

export interface Seat extends Racer, Outcome {
  readonly raceId: string;
  readonly attemptId: string;
  readonly attempt: AttemptRow;
  readonly lane: number;
  readonly left: number;
  readonly finalAt: Date | null;
  readonly place: number | null;
  readonly hidden: boolean;
  /** Its player was away when the race began, and has neither looked at it nor moved since. */
  readonly absent: boolean;
  /** They are absent, as they were for the whole of the race before this one. */
  readonly absentAgain: boolean;
  readonly exit: Exclude<Exit, 'absent'> | null;
}

export interface RaceTerms extends Pick<RaceSettings, 'capSeconds' | 'undo'> {
  /** Null for a plain deal. */
  readonly level: Level | null;
  readonly format: RaceFormat;
}

export interface Race extends RaceTerms {
  readonly id: string;
  /** Where its changes and its racers' progress are announced. */
  readonly channel: string | null;
  readonly dealId: string;
  readonly deal: StoredDeal;
  readonly perfect: number;
  readonly startsAt: Date;
  readonly endsAt: Date;
  /** When a sweep next has work here. */
  readonly dueAt: Date | null;
  readonly settledAt: Date | null;
  readonly endedBy: RaceEnding | null;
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

export function hasFreeSeat(race: Race): boolean {
  return isUnderWay(race) && race.seats.length < LIMITS.seatsInRoom;
}

export function isDue(race: Race, now: Date): boolean {
  return race.dueAt !== null && race.dueAt <= now;
}

export function seatOf(race: Race | undefined, playerId: string | null): Seat | undefined {
  return race?.seats.find((seat) => seat.playerId === playerId);
}

/** The best place that has not been given yet. */
export function nextPlace(seats: readonly Seat[]): number {
  return Math.max(0, ...seats.map((seat) => seat.place ?? 0)) + 1;
}

/** The places, by attempt, of those who have none yet. */
export function remainingPlaces({ format, seats }: Race): Map<string, number> {
  const unplaced = seats.filter((seat) => seat.place === null);
  const compare = (a: Seat, b: Seat): number => forfeitsLast(a, b) || compareOutcomes(format, a, b);
  const placeOf = (seat: Seat): number =>
    nextPlace(seats) - 1 + placeAmong(seat, unplaced, compare);
  return new Map(unplaced.map((seat) => [seat.attemptId, placeOf(seat)]));
}

export interface Deadline {
  readonly at: Date;
  readonly endedBy: RaceEnding;
}

/** The latest that a race may end, given who has finished. No move puts it off. */
export function deadlineOf({ seats, format, perfect, startsAt, capSeconds }: Race): Deadline {
  const people = seats.filter((seat) => !seat.bot);
  const won = seats.find((seat) => seat.place === 1)?.finalAt;
  const peopleDone = lastFinishOf(people);
  const unbeatable = people.every((seat) => seat.best <= goalOf(format, perfect));
  const sooner: [RaceEnding, Date | null | undefined][] = [
    ['all-final', lastFinishOf(seats)],
    ['last-call', won && after(won, RACE_TIMES.lastCallMs)],
    ['only-bots', peopleDone && after(peopleDone, unbeatable ? 0 : RACE_TIMES.botsLastCallMs)],
  ];
  return sooner.reduce<Deadline>(
    (first, [endedBy, at]) => (at && at < first.at ? { at, endedBy } : first),
    { at: after(startsAt, capSeconds * 1000), endedBy: 'cap' },
  );
}

/** When those who have finished stop waiting for people who are missing a second race. */
export function absenceDeadline({ seats, startsAt }: Race): Date | null {
  if (!seats.some((seat) => seat.absentAgain && !seat.finalAt)) return null;
  const done = lastFinishOf(
    seats.filter((seat) => !seat.bot && !seat.absentAgain && !hasForfeited(seat)),
  );
  return done && latest(done, after(startsAt, RACE_TIMES.awayMs));
}

/** When the last of some seats finished, if they all have. */
export function lastFinishOf(seats: readonly Seat[]): Date | null {
  return seats.length > 0 && seats.every((seat) => seat.finalAt)
    ? seats.reduce((last, seat) => latest(last, seat.finalAt), new Date(0))
    : null;
}
