import type { QueueCounts, QueueRace, RatingChange } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Block } from '../players';
import { ownAttemptView, phaseOf, type Race, raceTimes, seatView } from '../races';
import { canRace, firstMatchOf, poolsOf, type Waiter } from './ticket';

/** Who is waiting and how many are racing, at one moment. */
export interface Crowd {
  readonly waiters: readonly Waiter[];
  readonly blocks: readonly Block[];
  readonly racing: number;
}

/** The counts as each player sees them. Someone who waits is told only of those they can be matched with. */
export function countsFor(
  { waiters, blocks, racing }: Crowd,
  now: Date,
): (playerId: string | null) => QueueCounts {
  const present = waiters.filter((ticket) => canRace(ticket, now));
  const pools = poolsOf(present, blocks);
  const countsOf = (among: readonly Waiter[][]): QueueCounts => {
    const matchAt = firstMatchOf(among);
    const matchInMs = matchAt && Math.max(0, msBetween(now, matchAt));
    return { waiting: among.flat().length, racing, matchInMs };
  };
  const ofAll = countsOf(pools);
  const ofWaiter = new Map<string | null, QueueCounts>();
  for (const pool of pools) {
    const counts = countsOf([pool]);
    for (const { playerId } of pool) ofWaiter.set(playerId, counts);
  }
  return (playerId) => ofWaiter.get(playerId) ?? ofAll;
}

/** A race at one moment, with what it does to each rating, by attempt. */
export interface RaceSnapshot {
  readonly race: Race;
  readonly changes: ReadonlyMap<string, RatingChange>;
  readonly now: Date;
}

export function raceView({ race, changes, now }: RaceSnapshot, playerId: string | null): QueueRace {
  return {
    raceId: race.id,
    phase: phaseOf(race, now) as QueueRace['phase'],
    ...raceTimes(race, now),
    // It would say something about the order of the stock.
    perfect: race.settledAt ? race.perfect : null,
    seats: race.seats.map((seat) => ({
      ...seatView(race, seat),
      rating: changes.get(seat.attemptId) ?? null,
    })),
    attempt: ownAttemptView(race, playerId, now),
  };
}
