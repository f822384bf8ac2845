import { ok, refuse, type Result } from '@under-par/engine';
import type { PageInput, Place, Placing } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { fieldSize, makeCursor, parseCursor, placingOf, type RankCounts } from './page';
import { readPage, type Row } from './store';

const DEFAULT_ROWS = 25;

export interface PlacedPage {
  readonly rows: readonly (Row & Place)[];
  /** The rows of those viewers who have one. */
  readonly own: ReadonlyMap<string | null, Row & Placing>;
  readonly counts: RankCounts;
  readonly players: number;
  /** The cursor of the next page. */
  readonly next: string | null;
}

/** A page of a leaderboard with its places. `among` ranks those players among themselves. */
export async function readPlacedPage(
  db: Db,
  { key, among }: { key: string; among: readonly string[] | undefined },
  { cursor, limit = DEFAULT_ROWS }: PageInput,
  viewerIds: readonly (string | null)[],
): Promise<Result<PlacedPage, 'bad-cursor'>> {
  const after = cursor === undefined ? undefined : parseCursor(cursor);
  if (cursor !== undefined && !after) return refuse('bad-cursor');
  const playerIds = [...new Set(viewerIds)].filter((id) => id !== null);
  const found = await readPage(db, { key, among, after, playerIds, limit: limit + 1 });
  const { counts } = found;
  const placed = (row: Row): Row & Placing => ({ ...row, ...placingOf(counts, row.rank) });
  const rows = found.rows.slice(0, limit).map(placed);
  const last = found.rows.length > limit ? rows.at(-1) : undefined;
  return ok({
    rows,
    own: new Map(found.own.map((row) => [row.playerId, placed(row)])),
    counts,
    players: fieldSize(counts),
    next: last ? makeCursor(last) : null,
  });
}

/** A page's rows as a caller is sent them, with the caller's own. */
export function rowsOf<Shown>(
  { rows, own, players, next }: PlacedPage,
  viewerId: string | null,
  show: (row: Row) => Shown,
): Pick<PlacedPage, 'players' | 'next'> & {
  rows: (Shown & Place)[];
  me: (Shown & Placing) | null;
} {
  const me = own.get(viewerId);
  const placed = (row: Row & Place): Shown & Place => ({
    place: row.place,
    tied: row.tied,
    ...show(row),
  });
  return {
    rows: rows.map(placed),
    me: me ? { ...placed(me), of: me.of, percentile: me.percentile } : null,
    players,
    next,
  };
}
