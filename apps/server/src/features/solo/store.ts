// Every write here needs the player's lock, which keeps their revisions in order.
import { entryId, entrySize, mergeEntry, type SoloEntry, type SoloPage } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Pages } from '../../platform/json-text';
import type { PlayerData } from '../players';

const PAGE_ROWS = 500;
/** A page ends with the entry that takes its logs past this many characters. */
const PAGE_SIZE = 400_000;

export async function findEntry(
  db: Db,
  playerId: string,
  id: string,
): Promise<SoloEntry | undefined> {
  const row = await db.soloEntry.findUnique({ where: { playerId_id: { playerId, id } } });
  return row ? entryOf(row) : undefined;
}

export async function writeEntry(
  tx: Db,
  playerId: string,
  entry: SoloEntry,
  revision: number,
): Promise<void> {
  const id = entryId(entry);
  const update = { revision, size: entrySize(entry), entry: entry as object };
  await tx.soloEntry.upsert({
    where: { playerId_id: { playerId, id } },
    create: { playerId, id, ...update },
    update,
    select: { id: true },
  });
}

export async function measureHistory(
  db: Db,
  playerId: string,
): Promise<{ entries: number; size: number; revision: number }> {
  const { _count, _sum, _max } = await db.soloEntry.aggregate({
    where: { playerId },
    _count: true,
    _sum: { size: true },
    _max: { revision: true },
  });
  return { entries: _count, size: _sum.size ?? 0, revision: _max.revision ?? 0 };
}

export async function readPage(db: Db, playerId: string, after: number): Promise<SoloPage> {
  // The sizes are read first, so that no more logs are loaded than fit in the page.
  const later = {
    where: { playerId, revision: { gt: after } },
    orderBy: { revision: 'asc' },
  } as const;
  const sizes = await db.soloEntry.findMany({ ...later, take: PAGE_ROWS, select: { size: true } });
  let total = 0;
  const take = sizes.findIndex(({ size }) => (total += size) >= PAGE_SIZE) + 1 || sizes.length;
  const found = await db.soloEntry.findMany({ ...later, take });
  const rows = found.map((row) => ({ revision: row.revision, entry: entryOf(row) }));
  const { entries, revision } = await measureHistory(db, playerId);
  return { rows, more: revision > (rows.at(-1)?.revision ?? after), total: entries };
}

export const soloData: PlayerData = {
  /** No limit applies to a merge, so nothing is lost. */
  async merge(tx, { fromId, toId }) {
    const { revision: last } = await measureHistory(tx, toId);
    const ids = await tx.soloEntry.findMany({ where: { playerId: fromId }, select: { id: true } });
    const where = { playerId: toId, id: { in: ids.map(({ id }) => id) } };
    for (const kept of await tx.soloEntry.findMany({ where })) {
      const row = await tx.soloEntry.delete({
        where: { playerId_id: { playerId: fromId, id: kept.id } },
      });
      await writeEntry(tx, toId, mergeEntry(entryOf(kept), entryOf(row)), last + row.revision);
    }
    await tx.soloEntry.updateMany({
      where: { playerId: fromId },
      data: { playerId: toId, revision: { increment: last } },
    });
  },

  erase: (tx, playerId) => deleteSolo(tx, [playerId]),

  export: (db, playerId) => Promise.resolve({ solo: readHistory(db, playerId) }),
};

async function* readHistory(db: Db, playerId: string): Pages<SoloEntry> {
  for (let after = 0; ;) {
    const { rows } = await readPage(db, playerId, after);
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(({ entry }) => entry);
    after = last.revision;
  }
}

export async function deleteSolo(db: Db, playerIds: string[]): Promise<void> {
  await db.soloEntry.deleteMany({ where: { playerId: { in: playerIds } } });
}

/** Only checked entries are stored. */
function entryOf(row: { entry: unknown }): SoloEntry {
  return row.entry as SoloEntry;
}
