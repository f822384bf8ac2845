// The reads that ask every feature whether a guest, a room or a row is still in use.
import type { Db } from '../../platform/db/database';
import type { Prisma } from '../../platform/db/generated/client';

const NONE = { none: {} };

/** Guests who never played, and have not been seen since then. */
export function findIdleGuests(db: Db, since: Date, take: number): Promise<string[]> {
  return findPlayerIds(db, { ...guestsGoneSince(since), attempts: NONE, soloEntries: NONE }, take);
}

export function findGoneGuests(db: Db, since: Date, take: number): Promise<string[]> {
  return findPlayerIds(db, guestsGoneSince(since), take);
}

/** A deleted player's row stays only for as long as something points at it. */
export function findUnusedPlayers(db: Db, take: number): Promise<string[]> {
  const unused = { attempts: NONE, ownedRooms: NONE, hostedRooms: NONE, challenges: NONE };
  return findPlayerIds(db, { deletedAt: { not: null }, ...unused }, take);
}

/** Locks rooms that no member has opened since `long` if they have a name, or else `short`. */
export async function lockIdleRooms(
  tx: Db,
  { short, long }: { short: Date; long: Date },
  limit: number,
): Promise<string[]> {
  // Raw SQL: a lock.
  const rooms = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM room
    WHERE code <> id AND "createdAt" < ${short} AND NOT EXISTS (
      SELECT FROM member WHERE "roomId" = room.id
        AND "seenAt" >= CASE WHEN name IS NULL THEN ${short}::timestamp ELSE ${long}::timestamp END
    )
    LIMIT ${limit} FOR UPDATE SKIP LOCKED`;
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
