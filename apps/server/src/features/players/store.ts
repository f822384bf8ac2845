import { NO_NAME, type PlayerView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Player } from '../../platform/db/generated/client';
import { withNameHidden } from './hidden-name';

const select = { id: true, name: true } as const;

export function insertPlayer(
  db: Db,
  data: { userId: string; name: string; createdAt: Date },
): Promise<PlayerView> {
  return db.player.create({ data: { ...data, seenAt: data.createdAt }, select });
}

/** Makes the bots' players, unless they exist. */
export async function ensureBotPlayers(
  db: Db,
  bots: readonly PlayerView[],
  createdAt: Date,
): Promise<void> {
  const ids = bots.map(({ id }) => id);
  if ((await db.player.count({ where: { id: { in: ids } } })) === ids.length) return;
  const data = bots.map(({ id, name }) => ({ id, name, bot: true, createdAt }));
  await db.player.createMany({ data, skipDuplicates: true });
}

export type Person = Pick<
  Player,
  'id' | 'name' | 'createdAt' | 'hiddenName' | 'bannedAt' | 'moderator'
>;

/** The id of a guest who was merged leads to the player that they became. */
export async function findPerson(db: Db, id: string): Promise<Person | undefined> {
  const player = await db.player.findFirst({ where: { id, deletedAt: null, bot: false } });
  return player?.mergedInto ? findPerson(db, player.mergedInto) : (player ?? undefined);
}

/**
 * Locks players until the transaction ends, and says whether all of them still exist: neither
 * merged nor deleted. Take this lock before any other.
 */
export async function lockPlayers(tx: Db, ids: readonly string[]): Promise<boolean> {
  return (await lockExisting(tx, ids)).size === ids.length;
}

/** The same, and gives those who exist. */
export async function lockExisting(tx: Db, ids: readonly string[]): Promise<Set<string>> {
  // Raw SQL: a lock.
  const rows = await tx.$queryRaw<{ id: string; exists: boolean }[]>`
    SELECT id, "mergedInto" IS NULL AND "deletedAt" IS NULL AS exists
    FROM player WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
  return new Set(rows.flatMap(({ id, exists }) => (exists ? id : [])));
}

/** Locks the players whom some rows name. A merge or a deletion may change the rows until then. */
export async function lockOwners<Row extends { readonly playerId: string | null }>(
  tx: Db,
  read: () => Promise<Row[]>,
): Promise<{ rows: Row[]; playerIds: string[] }> {
  for (let locked: string[] = []; ;) {
    const rows = await read();
    const playerIds = [...new Set(rows.flatMap(({ playerId }) => playerId ?? []))];
    const areLocked = playerIds.every((id) => locked.includes(id));
    if (areLocked || (await lockPlayers(tx, playerIds))) return { rows, playerIds };
    locked = playerIds;
  }
}

export async function markSeen(db: Db, id: string, seenAt: Date): Promise<void> {
  await db.player.updateMany({ where: { id }, data: { seenAt } });
}

export async function wasSeenSince(db: Db, id: string, time: Date): Promise<boolean> {
  return (await db.player.count({ where: { id, seenAt: { gte: time } } })) > 0;
}

export function updateName(db: Db, id: string, name: string): Promise<PlayerView> {
  return db.player.update({ where: { id }, data: { name }, select });
}

/** Hides a person's name, or gives it back unless they have chosen another since. */
export async function setNameHidden(tx: Db, id: string, hidden: boolean): Promise<void> {
  await lockPlayers(tx, [id]);
  const player = await tx.player.findFirst({ where: { id, bot: false } });
  if (player)
    await tx.player.updateMany({ where: { id }, data: withNameHidden(player, hidden, NO_NAME) });
}

export async function setRights(
  tx: Db,
  id: string,
  data: Partial<Pick<Person, 'bannedAt' | 'moderator'>>,
): Promise<void> {
  await tx.player.updateMany({ where: { id }, data });
}

/** A merged guest's row stays, so that old links to it lead on. */
export async function markMerged(tx: Db, guestId: string, mergedInto: string): Promise<void> {
  await tx.player.updateMany({
    where: { OR: [{ id: guestId }, { mergedInto: guestId }] },
    data: { mergedInto, name: NO_NAME, hiddenName: null },
  });
}

/** A deleted player's row stays, nameless, for the races that others remember. */
export async function markDeleted(tx: Db, id: string, deletedAt: Date): Promise<void> {
  await tx.player.updateMany({
    where: { OR: [{ id }, { mergedInto: id }] },
    data: { name: NO_NAME, hiddenName: null, mergedInto: null, moderator: false, deletedAt },
  });
}

export async function deletePlayers(db: Db, ids: string[]): Promise<void> {
  await db.player.deleteMany({ where: { id: { in: ids } } });
}
