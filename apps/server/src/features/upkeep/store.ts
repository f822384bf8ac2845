import type { Db } from '../../platform/db/database';

export async function findIdleGuests(db: Db, since: Date, take: number): Promise<string[]> {
  const guests = await db.player.findMany({
    where: {
      seenAt: { lt: since },
      user: { username: null },
      attempts: { none: {} },
      soloEntries: { none: {} },
    },
    select: { id: true },
    take,
  });
  return guests.map(({ id }) => id);
}

/** Ends the sign-in of guests whose cookie is gone. Their names and public results stay. */
export async function retireGuests(db: Db, since: Date): Promise<void> {
  const user = { username: null, player: { seenAt: { lt: since } } };
  // Only they could have read these.
  await db.soloEntry.deleteMany({ where: { player: { user } } });
  await db.user.deleteMany({ where: user });
}

/** A deleted player's row stays only for as long as something points at it. */
export async function deleteUnusedPlayers(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM player WHERE "deletedAt" IS NOT NULL
      AND NOT EXISTS (SELECT FROM attempt WHERE "playerId" = player.id)
      AND NOT EXISTS (SELECT FROM room WHERE "ownerId" = player.id)
      AND NOT EXISTS (SELECT FROM room WHERE "hostId" = player.id)
      AND NOT EXISTS (SELECT FROM challenge WHERE "makerId" = player.id)`;
}

export async function deleteExpired(db: Db, now: Date): Promise<void> {
  await db.handover.deleteMany({ where: { expiresAt: { lt: now } } });
  // The auth library goes by the system's clock.
  await db.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}

/** Locks rooms that no member has opened since then: `long` for one with a name, or else `short`. */
export async function findIdleRooms(
  tx: Db,
  { short, long }: { short: Date; long: Date },
  limit: number,
): Promise<string[]> {
  const rooms = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM room
    WHERE code <> id AND "createdAt" < ${short} AND NOT EXISTS (
      SELECT FROM member WHERE "roomId" = room.id
        AND "seenAt" >= CASE WHEN name IS NULL THEN ${short}::timestamp ELSE ${long}::timestamp END
    )
    LIMIT ${limit} FOR UPDATE SKIP LOCKED`;
  return rooms.map(({ id }) => id);
}

/** A room that held races stays for their replays, with no name, no members and no link. */
export async function clearRooms(tx: Db, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const where = { roomId: { in: ids } };
  await tx.member.deleteMany({ where });
  await tx.removal.deleteMany({ where });
  await tx.formerCode.deleteMany({ where });
  await tx.challengePost.deleteMany({ where });
  await tx.room.deleteMany({ where: { id: { in: ids }, races: { none: {} } } });
  await tx.$executeRaw`UPDATE room SET code = id, name = NULL, "dueAt" = NULL WHERE id = ANY(${ids})`;
}
