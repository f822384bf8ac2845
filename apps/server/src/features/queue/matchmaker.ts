import { randomUUID } from 'node:crypto';

import { QUEUE_RULES } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import { findBlocksAmong } from '../players';
import type { Races, StartedRace } from '../races';
import { findRatings, insertRatedSeats, skillAt } from '../ratings';
import { findWaiters, giveRace, lockTickets } from './store';
import { canRace, firstMatchOf, groupsOf, poolsOf, type Waiter } from './ticket';

/** Starts a race on the queue's terms, which a warm-up has too. */
export function startRace(
  tx: Db,
  races: Races,
  playerIds: readonly string[],
  now: Date,
): Promise<StartedRace> {
  const { capSeconds } = QUEUE_RULES;
  // Nobody has shown that they are at the table, so one who never moves is not waited for long.
  const racers = playerIds.map((playerId) => ({ playerId, absent: true, absentBefore: true }));
  const channel = `queue-${randomUUID()}`;
  const terms = { level: null, format: 'speed', undo: false, capSeconds } as const;
  return races.start(tx, { ...terms, channel, racers }, now);
}

/** Makes rated races of those who wait. Every node does it, and a ticket's lock decides. */
export class Matchmaker implements DueWork {
  constructor(
    private readonly env: Environment,
    private readonly races: Races,
  ) {}

  async runDue(now: Date): Promise<Date | null> {
    const { db } = this.env;
    const waiters = (await findWaiters(db, now)).filter((ticket) => canRace(ticket, now));
    if (waiters.length < QUEUE_RULES.fewestRacers) return null;
    const ratings = await findRatings(db, idsOf(waiters));
    const ratingOf = ({ playerId }: Waiter): number => skillAt(ratings.get(playerId), now).rating;
    const pools = poolsOf(waiters, await findBlocksAmong(db, idsOf(waiters)));
    const groups = pools.flatMap((pool) => groupsOf(pool, ratingOf, now));
    for (const group of groups) await transaction(db, (tx) => this.#start(tx, idsOf(group)));
    return groups.length > 0 ? null : firstMatchOf(pools);
  }

  async #start(tx: Db, playerIds: string[]): Promise<void> {
    const tickets = await lockTickets(tx, playerIds);
    const now = this.env.clock.now();
    const racers = tickets.filter((ticket) => canRace(ticket, now));
    if (racers.length < QUEUE_RULES.fewestRacers) return;
    for (const { playerId, raceId: warmUpId } of racers) {
      if (warmUpId) await this.races.retire(tx, warmUpId, playerId, now);
    }
    const race = await startRace(tx, this.races, idsOf(racers), now);
    await insertRatedSeats(tx, race, now);
    await giveRace(tx, idsOf(racers), race.id);
  }
}

function idsOf(waiters: readonly Waiter[]): string[] {
  return waiters.map(({ playerId }) => playerId);
}
