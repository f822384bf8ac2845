// The reads that ask every feature whether a guest, a room or a row is still in use.
import type { Db } from '../../platform/db/database';
import type { Prisma } from '../../platform/db/generated/client';

const NONE = { none: {} };

/** Guests who never played or organised, wait for no tournament, and have not been seen since then. */
export function findIdleGuests(db: Db, since: Date, take: number): Promise<string[]> {
  const entrants = { none: { tournament: { dueAt: { not: null } } } };
  const idle = { attempts: NONE, soloEntries: NONE, puzzler: null, organised: NONE, entrants };
  return findPlayerIds(db, { ...guestsGoneSince(since), ...idle }, take);
}

export function findGoneGuests(db: Db, since: Date, take: number): Promise<string[]> {
  return findPlayerIds(db, guestsGoneSince(since), take);
}

/** A deleted player's row stays only for as long as something points at it. */
export function findUnusedPlayers(db: Db, take: number): Promise<string[]> {
  const unused = { attempts: NONE, ownedRooms: NONE, hostedRooms: NONE, challenges: NONE };
  return findPlayerIds(db, { deletedAt: { not: null }, ...unused }, take);
}

/** Locks rooms with no visit by a member, and no tournament, since `long` if named, or else `short`. */
export async function lockIdleRooms(
  tx: Db,
  { short, long }: { short: Date; long: Date },
  limit: number,
): Promise<string[]> {
  // Raw SQL: a lock.
  const rooms = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM room,
      LATERAL (SELECT CASE WHEN coalesce(name, "hiddenName") IS NULL THEN ${short}::timestamp ELSE ${long}::timestamp END AS since) idle
    WHERE code <> id AND "createdAt" < ${short}
      AND NOT EXISTS (SELECT FROM member WHERE "roomId" = room.id AND "seenAt" >= since)
      AND NOT EXISTS (SELECT FROM tournament WHERE "roomId" = room.id AND "endsAt" >= since)
    LIMIT ${limit} FOR UPDATE OF room SKIP LOCKED`;
  return rooms.map(({ id }) => id);
}

function guestsGoneSince(since: Date): Prisma.PlayerWhereInput {
  return { seenAt: { lt: since }, user: { username: null } };
}

async function findPlayerIds(
  db: Db,
  where: Prisma.PlayerWhereInput,
  take: number,
): Promise<string[]> {
  return (await db.player.findMany({ where, take, select: { id: true } })).map(({ id }) => id);
}
