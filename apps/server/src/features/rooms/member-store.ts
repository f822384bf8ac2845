// The raw SQL here sets one column from another, or from the sequence that orders the queue.
import { RACE_TIMES } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { rowsFor } from '../../platform/db/rows';
import type { Member } from './room';

const END_OF_QUEUE = Prisma.sql`nextval(pg_get_serial_sequence('member', 'arrival'))`;

export async function insertMembers(
  db: Db,
  roomId: string,
  members: readonly (Pick<Member, 'playerId'> & Partial<Pick<Member, 'strength'>>)[],
  now: Date,
): Promise<void> {
  const rows = members.map((member) => ({ roomId, joinedAt: now, seenAt: now, ...member }));
  // Raw SQL: a hot path.
  await db.$executeRaw`INSERT INTO member ${rowsFor('member', rows)}`;
}

export async function deleteMember(db: Db, roomId: string, playerId: string): Promise<void> {
  await db.member.deleteMany({ where: { roomId, playerId } });
}

export async function deleteBots(db: Db, roomId: string): Promise<void> {
  await db.member.deleteMany({ where: { roomId, strength: { not: null } } });
}

export async function noteWatchers(
  db: Db,
  roomId: string,
  { came, went }: { came: string[]; went: string[] },
  now: Date,
): Promise<void> {
  if (came.length > 0) {
    await db.$executeRaw`
      UPDATE member SET watching = true, ${returning(now)}
      WHERE "roomId" = ${roomId} AND "playerId" = ANY(${came})`;
  }
  if (went.length > 0) {
    const data = { watching: false, leftAt: now };
    await db.member.updateMany({ where: { roomId, playerId: { in: went } }, data });
  }
}

/** A change of stance gives up a ready mark, a reservation and a place in the queue. */
export async function setStance(
  db: Db,
  roomId: string,
  playerId: string,
  stance: Member['stance'],
): Promise<void> {
  await db.$executeRaw`
    UPDATE member SET stance = ${stance}, ready = false, reserved = false, arrival = ${END_OF_QUEUE}
    WHERE "roomId" = ${roomId} AND "playerId" = ${playerId}`;
}

/** Leaves a player out of every room's next race, until they join it again. */
export async function standDown(db: Db, playerId: string): Promise<void> {
  const data = { stance: 'out', ready: false, reserved: false };
  await db.member.updateMany({ where: { playerId }, data });
}

export async function updateMember(
  db: Db,
  roomId: string,
  playerId: string,
  data: Partial<Pick<Member, 'ready' | 'readyAt' | 'awayAt'>>,
): Promise<void> {
  await db.member.updateMany({ where: { roomId, playerId }, data });
}

/** A start uses up the ready marks, and replaces the last race's reservations. */
export async function noteStart(db: Db, roomId: string, reservedIds: string[]): Promise<void> {
  await db.$executeRaw`
    UPDATE member SET ready = false, reserved = "playerId" = ANY(${reservedIds})
    WHERE "roomId" = ${roomId} AND (ready OR reserved OR "playerId" = ANY(${reservedIds}))`;
}

/** Sends members to the end of the queue for seats, keeping their order. */
export async function sendToBack(db: Db, roomId: string, playerIds: string[]): Promise<void> {
  await db.$executeRaw`
    WITH sent AS MATERIALIZED (SELECT id, ${END_OF_QUEUE} AS arrival FROM unnest(${playerIds}::text[]) id)
    UPDATE member SET arrival = sent.arrival FROM sent
    WHERE "roomId" = ${roomId} AND "playerId" = sent.id`;
}

export async function findMemberName(
  db: Db,
  roomId: string,
  playerId: string,
): Promise<string | undefined> {
  const member = await db.member.findFirst({
    where: { roomId, playerId, stance: { not: 'out' } },
    select: { player: { select: { name: true } } },
  });
  return member?.player.name;
}

/** Whether a player is a member whom the host has not sent away. */
export async function isAdmitted(
  db: Db,
  roomId: string,
  playerId: string,
  now: Date,
): Promise<boolean> {
  const room = { removals: { none: { playerId, until: { gt: now } } } };
  return (await db.member.count({ where: { roomId, playerId, room } })) > 0;
}

export async function putRemoval(
  db: Db,
  roomId: string,
  playerId: string,
  until: Date | null,
): Promise<void> {
  await deleteRemoval(db, roomId, playerId);
  await db.removal.createMany({ data: { roomId, playerId, until } });
}

export async function deleteRemoval(db: Db, roomId: string, playerId: string): Promise<void> {
  await db.removal.deleteMany({ where: { roomId, playerId } });
}

/** A member who returns after an absence is no longer ready. After a long one, they queue again. */
export function returning(now: Date): Prisma.Sql {
  const hereWithin = (ms: number): Prisma.Sql =>
    Prisma.sql`(watching OR COALESCE("leftAt", "seenAt") >= ${after(now, -ms)})`;
  return Prisma.sql`
    arrival = CASE WHEN ${hereWithin(RACE_TIMES.listedMs)} THEN arrival ELSE ${END_OF_QUEUE} END,
    ready = ready AND ${hereWithin(RACE_TIMES.presenceMs)},
    "leftAt" = NULL`;
}
