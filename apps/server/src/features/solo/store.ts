// Every write here needs the player's lock, which keeps their revisions in order.
import { entryId, entrySize, mergeEntry, type SoloEntry, type SoloPage } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

const PAGE_ROWS = 500;
/** A page ends with the entry that takes its logs past this many characters. */
const PAGE_SIZE = 400_000;

export async function findEntry(
  db: Db,
  playerId: string,
  id: string,
): Promise<SoloEntry | undefined> {
  const [row] = await db.$queryRaw<{ entry: SoloEntry }[]>`
    SELECT entry FROM solo_entry WHERE "playerId" = ${playerId} AND id = ${id}`;
  return row?.entry;
}

export async function writeEntry(
  tx: Db,
  playerId: string,
  entry: SoloEntry,
  revision: number,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO solo_entry ("playerId", id, revision, size, entry)
    VALUES (${playerId}, ${entryId(entry)}, ${revision}, ${entrySize(entry)}, ${JSON.stringify(entry)}::jsonb)
    ON CONFLICT ("playerId", id) DO UPDATE
    SET revision = excluded.revision, size = excluded.size, entry = excluded.entry`;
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
  const rows = await db.$queryRaw<SoloPage['rows']>`
    SELECT revision, entry FROM (
      SELECT revision, entry, sum(size) OVER (ORDER BY revision) - size AS before
      FROM solo_entry WHERE "playerId" = ${playerId} AND revision > ${after}
      ORDER BY revision LIMIT ${PAGE_ROWS}
    ) page WHERE before < ${PAGE_SIZE} ORDER BY revision`;
  const { entries, revision } = await measureHistory(db, playerId);
  return { rows, more: revision > (rows.at(-1)?.revision ?? after), total: entries };
}

export async function exportSolo(db: Db, playerId: string): Promise<SoloEntry[]> {
  const rows = await db.$queryRaw<{ entry: SoloEntry }[]>`
    SELECT entry FROM solo_entry WHERE "playerId" = ${playerId} ORDER BY revision`;
  return rows.map(({ entry }) => entry);
}

/** Merges one player's history into another's. No limit applies, so nothing is lost. */
export async function moveSolo(tx: Db, fromId: string, toId: string): Promise<void> {
  const { revision: last } = await measureHistory(tx, toId);
  const shared = await tx.$queryRaw<{ ours: SoloEntry; theirs: SoloEntry; revision: number }[]>`
    DELETE FROM solo_entry theirs USING solo_entry ours
    WHERE theirs."playerId" = ${fromId} AND ours."playerId" = ${toId} AND ours.id = theirs.id
    RETURNING ours.entry AS ours, theirs.entry AS theirs, theirs.revision`;
  for (const { ours, theirs, revision } of shared) {
    await writeEntry(tx, toId, mergeEntry(ours, theirs), last + revision);
  }
  await tx.soloEntry.updateMany({
    where: { playerId: fromId },
    data: { playerId: toId, revision: { increment: last } },
  });
}

export async function eraseSolo(tx: Db, playerId: string): Promise<void> {
  await tx.soloEntry.deleteMany({ where: { playerId } });
}
