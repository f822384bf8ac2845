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

export function countsOf({ waiters, blocks, racing }: Crowd, now: Date): QueueCounts {
  const present = waiters.filter((ticket) => canRace(ticket, now));
  const matchAt = firstMatchOf(poolsOf(present, blocks));
  const matchInMs = matchAt && Math.max(0, msBetween(now, matchAt));
  return { waiting: present.length, racing, matchInMs };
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
