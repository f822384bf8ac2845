import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { findClashes } from '../players/clash-store';
import { forfeitSeats } from '../races/seat-store';

/** Gives one player's rooms, seats and challenges to another. The caller then moves the attempts. */
export async function moveRacing(tx: Db, fromId: string, toId: string, now: Date): Promise<void> {
  await lockRoomsOf(tx, [fromId, toId]);
  await supersedeDoubles(tx, fromId, toId, now);
  const [from, to] = [{ playerId: fromId }, { playerId: toId }];
  await tx.seat.updateMany({ where: from, data: to });
  await tx.challenge.updateMany({ where: { makerId: fromId }, data: { makerId: toId } });
  await tx.room.updateMany({ where: { ownerId: fromId }, data: { ownerId: toId } });
  await tx.room.updateMany({ where: { hostId: fromId }, data: { hostId: toId } });

  await tx.member.deleteMany({ where: { ...from, room: { members: { some: to } } } });
  await tx.member.updateMany({ where: from, data: to });
  // Signing in is no way round a removal, except for the room's owner.
  await tx.removal.deleteMany({ where: { ...from, room: { removals: { some: to } } } });
  await tx.removal.updateMany({ where: from, data: to });
  await tx.removal.deleteMany({ where: { ...to, room: { ownerId: toId } } });
  await tx.$executeRaw`
    UPDATE member SET stance = 'out' FROM removal
    WHERE member."playerId" = ${toId} AND removal."playerId" = ${toId}
      AND removal."roomId" = member."roomId" AND removal.until > ${now}`;
  await tx.member.deleteMany({
    where: { ...to, room: { removals: { some: { ...to, until: null } } } },
  });
}

/** Takes a deleted player out of their rooms. Their seats stay, for the others' sake. */
export async function forgetRacing(tx: Db, playerId: string, now: Date): Promise<void> {
  await lockRoomsOf(tx, [playerId]);
  await forfeitSeats(tx, playerId, now);
  await closeOpen(tx, Prisma.sql`"playerId" = ${playerId}`, now);
  await tx.member.deleteMany({ where: { playerId } });
  await tx.removal.deleteMany({ where: { playerId } });
  const senior = Prisma.sql`(
    SELECT "playerId" FROM member WHERE "roomId" = room.id AND strength IS NULL
    ORDER BY "joinedAt", arrival LIMIT 1
  )`;
  // A room that nobody is left in loses the name that they gave it.
  await tx.$executeRaw`
    UPDATE room SET "ownerId" = COALESCE(${senior}, "ownerId"),
      name = CASE WHEN ${senior} IS NOT NULL THEN name END
    WHERE "ownerId" = ${playerId}`;
  await tx.$executeRaw`
    UPDATE room SET "hostId" = COALESCE(${senior}, "hostId") WHERE "hostId" = ${playerId}`;
}

export interface RacingExport {
  readonly rooms: { code: string; name: string | null; owner: boolean; joinedAt: Date }[];
  readonly seats: {
    attemptId: string;
    raceId: string;
    format: string;
    startsAt: Date;
    place: number | null;
  }[];
  /** Those that they made. */
  readonly challenges: { id: string; format: string; capSeconds: number; createdAt: Date }[];
}

/** What rooms and challenges hold about a player, apart from the attempts themselves. */
export async function exportRacing(db: Db, playerId: string): Promise<RacingExport> {
  return {
    rooms: await db.$queryRaw`
      SELECT code, name, "ownerId" = ${playerId} AS owner, "joinedAt"
      FROM member JOIN room ON room.id = member."roomId"
      WHERE "playerId" = ${playerId} ORDER BY "joinedAt"`,
    seats: await db.$queryRaw`
      SELECT "attemptId", "raceId", format, "startsAt", place
      FROM seat JOIN race ON race.id = seat."raceId"
      WHERE "playerId" = ${playerId} ORDER BY "startsAt"`,
    challenges: await db.challenge.findMany({
      where: { makerId: playerId },
      select: { id: true, format: true, capSeconds: true, createdAt: true },
      orderBy: { createdAt: 'asc' },
    }),
  };
}

/** Takes the locks in the order that every change to a room does: the room, then its race. */
async function lockRoomsOf(tx: Db, playerIds: string[]): Promise<void> {
  const rooms = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM room
    WHERE id IN (SELECT "roomId" FROM member WHERE "playerId" = ANY(${playerIds}))
    ORDER BY id FOR NO KEY UPDATE`;
  await tx.$queryRaw`
    SELECT 1 FROM race WHERE "roomId" = ANY(${rooms.map(({ id }) => id)}) AND "settledAt" IS NULL
    ORDER BY id FOR NO KEY UPDATE`;
}

/** Where both had an attempt at one race or challenge, only one counts from now on. */
async function supersedeDoubles(tx: Db, fromId: string, toId: string, now: Date): Promise<void> {
  const ids = (await findClashes(tx, fromId, toId))
    .filter(({ contest }) => contest !== 'hole')
    .map(({ displaced }) => displaced.id);
  await tx.attempt.updateMany({ where: { id: { in: ids } }, data: { superseded: true } });
  await closeOpen(tx, Prisma.sql`id = ANY(${ids})`, now);
}

/** Makes some attempts final, and has their races looked at, since nobody may be left to wait for. */
async function closeOpen(tx: Db, which: Prisma.Sql, now: Date): Promise<void> {
  await tx.$executeRaw`
    WITH closed AS (
      UPDATE attempt SET "finalAt" = ${now}
      WHERE ${which} AND contest IN ('race', 'challenge')
        AND "finalAt" IS NULL AND "closesAt" > ${now}
      RETURNING "contestId"
    )
    UPDATE race SET "dueAt" = GREATEST("startsAt", ${now})
    WHERE id IN (SELECT "contestId" FROM closed) AND "settledAt" IS NULL`;
}
