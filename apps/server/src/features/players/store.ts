import type { PlayerView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

const select = { id: true, name: true } as const;

export function findPlayerOfUser(
  db: Db,
  userId: string,
): Promise<(PlayerView & { seenAt: Date }) | null> {
  return db.player.findUnique({ where: { userId }, select: { ...select, seenAt: true } });
}

export async function markSeen(db: Db, id: string, seenAt: Date): Promise<void> {
  await db.player.updateMany({ where: { id }, data: { seenAt } });
}

export function insertPlayer(
  db: Db,
  data: { userId: string; name: string; createdAt: Date },
): Promise<PlayerView> {
  return db.player.create({ data: { ...data, seenAt: data.createdAt }, select });
}

export function updateName(db: Db, id: string, name: string): Promise<PlayerView> {
  return db.player.update({ where: { id }, data: { name }, select });
}

export async function findHiddenName(db: Db, id: string): Promise<string | undefined> {
  return (await db.player.findUnique({ where: { id } }))?.hiddenName ?? undefined;
}

export async function roomCodesOf(db: Db, playerId: string): Promise<string[]> {
  const rooms = await db.room.findMany({
    where: { members: { some: { playerId } } },
    select: { code: true },
  });
  return rooms.map(({ code }) => code);
}

/**
 * Locks players until the transaction ends. Every write to a player's entries holds this lock
 * first. Says whether all of them are still there: neither merged nor deleted.
 */
export async function lockPlayers(tx: Db, ids: readonly string[]): Promise<boolean> {
  const rows = await tx.$queryRaw<{ present: boolean }[]>`
    SELECT "mergedInto" IS NULL AND "deletedAt" IS NULL AS present
    FROM player WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
  return rows.length === ids.length && rows.every(({ present }) => present);
}
