import { QUEUE_RULES } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { Ticket, Waiter } from './ticket';

export async function findTicket(db: Db, playerId: string): Promise<Ticket | undefined> {
  return (await db.ticket.findUnique({ where: { playerId } })) ?? undefined;
}

/** Take this lock after the players', and before a race's. */
export function lockTickets(tx: Db, playerIds: readonly string[]): Promise<Ticket[]> {
  // Raw SQL: a lock.
  return tx.$queryRaw`
    SELECT "playerId", "joinedAt", "heldUntil", closing, "raceId" FROM ticket
    WHERE "playerId" = ANY(${playerIds}) ORDER BY "playerId" FOR UPDATE`;
}

/** In order of arrival. */
export async function findWaiters(db: Db, now: Date): Promise<Waiter[]> {
  const orderBy = [{ joinedAt: 'asc' } as const, { playerId: 'asc' } as const];
  return (await db.ticket.findMany({ where: { heldUntil: { gt: now } }, orderBy })) as Waiter[];
}

export function countRacing(db: Db): Promise<number> {
  return db.ticket.count({ where: { joinedAt: null, race: { dueAt: { not: null } } } });
}

export async function saveTicket(tx: Db, ticket: Ticket): Promise<void> {
  await tx.ticket.upsert({ where: { playerId: ticket.playerId }, create: ticket, update: ticket });
}

export async function giveRace(tx: Db, playerIds: string[], raceId: string): Promise<void> {
  const data = { joinedAt: null, heldUntil: null, raceId };
  await tx.ticket.updateMany({ where: { playerId: { in: playerIds } }, data });
}

export async function deleteTickets(tx: Db, playerIds: string[]): Promise<void> {
  await tx.ticket.deleteMany({ where: { playerId: { in: playerIds } } });
}

/** Takes a player out of the queue. A race that they are in goes on. */
export async function leaveQueue(tx: Db, playerId: string): Promise<void> {
  await tx.ticket.deleteMany({ where: { playerId, joinedAt: { not: null } } });
}

/** Keeps the places of those of these players who are in the queue: briefly, if they are `closing`. */
export async function holdPlaces(
  db: Db,
  playerIds: readonly string[],
  now: Date,
  { closing = false } = {},
): Promise<void> {
  if (playerIds.length === 0) return;
  const until = after(now, closing ? QUEUE_RULES.reloadMs : QUEUE_RULES.heldMs);
  // Raw SQL: it passes over a locked ticket, which is being given a race or taken away.
  await db.$executeRaw`
    UPDATE ticket SET "heldUntil" = ${until}, closing = ${closing}
    WHERE "playerId" = ANY(ARRAY(
      SELECT "playerId" FROM ticket WHERE "playerId" = ANY(${playerIds}) AND "heldUntil" > ${now}
      FOR UPDATE SKIP LOCKED
    ))`;
}
