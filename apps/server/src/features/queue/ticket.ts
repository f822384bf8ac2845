import { QUEUE_RULES } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Block } from '../players';

/** A player's one place: in the queue, or in a rated race. */
export interface Ticket {
  readonly playerId: string;
  /** Both are null once they have been given a rated race. */
  readonly joinedAt: Date | null;
  readonly heldUntil: Date | null;
  /** Their last tab has just closed. */
  readonly closing: boolean;
  /** Their rated race or, while they are in the queue, their warm-up. */
  readonly raceId: string | null;
}

export interface Waiter extends Ticket {
  readonly joinedAt: Date;
  readonly heldUntil: Date;
}

export function isWaiting(ticket: Ticket | undefined, now: Date): ticket is Waiter {
  return ticket?.heldUntil ? ticket.heldUntil > now : false;
}

export function ratedRaceOf(ticket: Ticket | undefined): string | null {
  return ticket?.joinedAt === null ? ticket.raceId : null;
}

/** Someone whose tab has just closed keeps their place for a moment, but is given no race. */
export function canRace(ticket: Ticket, now: Date): ticket is Waiter {
  return isWaiting(ticket, now) && !ticket.closing;
}

/** Divides those who wait so that nobody is with someone they have blocked. Each joins the first that they can. */
export function poolsOf(waiters: readonly Waiter[], blocks: readonly Block[]): Waiter[][] {
  const apart = new Set(blocks.map(({ playerId, blockedId }) => `${playerId} ${blockedId}`));
  const areApart = ({ playerId: one }: Waiter, { playerId: other }: Waiter): boolean =>
    apart.has(`${one} ${other}`) || apart.has(`${other} ${one}`);
  const pools: Waiter[][] = [];
  for (const waiter of waiters) {
    const pool = pools.find(
      (others) => apart.size === 0 || !others.some((other) => areApart(waiter, other)),
    );
    if (pool) pool.push(waiter);
    else pools.push([waiter]);
  }
  return pools;
}

/** When the first race that is not full starts, among some pools. */
export function firstMatchOf(pools: readonly (readonly Waiter[])[]): Date | null {
  const times = pools.flatMap((pool) => matchTimeOf(pool)?.getTime() ?? []);
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}

/** When some who wait, in order of arrival, get a race that is not full. */
function matchTimeOf(waiters: readonly Waiter[]): Date | null {
  const second = waiters[QUEUE_RULES.fewestRacers - 1];
  return second ? after(second.joinedAt, QUEUE_RULES.gatherMs) : null;
}

/** The races that start now, from those who wait in order of arrival. */
export function groupsOf(
  waiters: readonly Waiter[],
  ratingOf: (waiter: Waiter) => number,
  now: Date,
): Waiter[][] {
  const { mostRacers, groupedAbove } = QUEUE_RULES;
  if (waiters.length > groupedAbove) {
    const sorted = waiters.toSorted((a, b) => ratingOf(a) - ratingOf(b));
    const races = Math.ceil(sorted.length / mostRacers);
    const startOf = (race: number): number => Math.round((race * sorted.length) / races);
    return Array.from({ length: races }, (_, race) =>
      sorted.slice(startOf(race), startOf(race + 1)),
    );
  }
  if (waiters.length >= mostRacers) {
    return [waiters.slice(0, mostRacers), ...groupsOf(waiters.slice(mostRacers), ratingOf, now)];
  }
  const matchAt = matchTimeOf(waiters);
  return matchAt && matchAt <= now ? [[...waiters]] : [];
}
