import { isDeepStrictEqual } from 'node:util';

import type { Placing } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { type Cursor, placingOf, type RankCounts, type Standing } from './page';

export interface Row extends Standing {
  readonly playerId: string;
  readonly name: string;
}

interface Page {
  readonly rows: readonly Row[];
  /** The rows of those in `playerIds` who have one. */
  readonly own: readonly Row[];
  readonly counts: RankCounts;
}

interface PageOrder {
  readonly key: string;
  /** Narrows the leaderboard to these players. */
  readonly among: readonly string[] | undefined;
  readonly after: Cursor | undefined;
  readonly limit: number;
  readonly playerIds: readonly string[];
}

export async function readPage(db: Db, order: PageOrder): Promise<Page> {
  const { key, among, after, limit, playerIds } = order;
  // OFFSET 0 keeps the planner from walking the whole leaderboard in order to find a few players.
  const field = among
    ? Prisma.sql`(SELECT * FROM standing WHERE "playerId" = ANY(${among}) AND board = ${key} OFFSET 0)`
    : Prisma.sql`(SELECT * FROM standing WHERE board = ${key})`;
  const counts = among
    ? Prisma.sql`(SELECT rank, count(*) FROM ${field} field GROUP BY rank)`
    : Prisma.sql`(SELECT rank, count FROM tally WHERE board = ${key} AND count > 0)`;
  const later = after
    ? Prisma.sql`WHERE (rank, "timeMs", "playerId") > (${after.rank}, ${after.timeMs}, ${after.playerId})`
    : Prisma.empty;
  const named = Prisma.sql`
    SELECT field.*, board AS key, (SELECT name FROM player WHERE id = "playerId") FROM ${field} field`;
  // Raw SQL: a hot path, and one statement, so that the rows and the counts are of one moment.
  const [page] = await db.$queryRaw<[Page]>`
    SELECT
      (SELECT coalesce(json_agg(page ORDER BY rank, "timeMs", "playerId"), '[]')
        FROM (${named} ${later} ORDER BY rank, "timeMs", "playerId" LIMIT ${limit}) page) AS rows,
      (SELECT coalesce(json_agg(own), '[]')
        FROM unnest(${playerIds}::text[]) given(id),
          LATERAL (${named} WHERE "playerId" = given.id LIMIT 1) own) AS own,
      (SELECT coalesce(json_agg(counts ORDER BY rank), '[]') FROM ${counts} counts) AS counts`;
  return page;
}

export function readStandings(db: Db, playerId: string): Promise<Standing[]> {
  return db.standing.findMany({ where: { playerId }, orderBy: { key: 'asc' } });
}

/** A player's place on each of these leaderboards that they are on. */
export async function readPlacings(
  db: Db,
  playerId: string,
  keys: readonly string[],
): Promise<Map<string, Placing>> {
  // Raw SQL: one statement, so that the rows and the counts are of one moment.
  const rows = await db.$queryRaw<{ board: string; rank: number; counts: RankCounts }[]>`
    SELECT board, standing.rank, json_agg(json_build_object('rank', tally.rank, 'count', count)) AS counts
    FROM standing JOIN tally USING (board)
    WHERE "playerId" = ${playerId} AND board = ANY(${keys}) GROUP BY board, standing.rank`;
  return new Map(rows.map(({ board, rank, counts }) => [board, placingOf(counts, rank)]));
}

/** By key. */
export async function readCounts(db: Db, keys: string[]): Promise<Map<string, RankCounts>> {
  const where = { key: { in: keys }, count: { gt: 0 } };
  const counts = await db.rankCount.findMany({ where, orderBy: { rank: 'asc' } });
  return new Map(keys.map((key) => [key, counts.filter((one) => one.key === key)]));
}

export async function countPlayers(db: Db, key: string): Promise<number> {
  return (await db.rankCount.aggregate({ where: { key }, _sum: { count: true } }))._sum.count ?? 0;
}

/**
 * Makes these the players' only rows on some leaderboards, and keeps the counts in step. Call it
 * with the players locked. It locks counts that all other players need, so a transaction calls it
 * once for each feature, in the order in which `services.ts` lists their `PlayerData`. A banned
 * player is given no row.
 */
export async function setStandings(
  tx: Db,
  keys: string[],
  byPlayer: ReadonlyMap<string, readonly Standing[]>,
): Promise<void> {
  const where = { playerId: { in: [...byPlayer.keys()] }, key: { in: keys } };
  const stored = await tx.standing.findMany({ where });
  const wanted = [...byPlayer].flatMap(([playerId, rows]) =>
    rows.map((row) => ({ ...row, playerId })),
  );
  const [gone, added] = [difference(stored, wanted), difference(wanted, stored)];
  // Raw SQL: a hot path. Counts are locked in one order, so that two players never deadlock.
  if (gone.length > 0) {
    await tx.$executeRaw`
      DELETE FROM standing USING ${asTable(gone)} gone
      WHERE standing."playerId" = gone."playerId" AND standing.board = gone.board`;
  }
  if (gone.length + added.length === 0) return;
  await tx.$executeRaw`
    WITH added AS (
      INSERT INTO standing SELECT * FROM ${asTable(added)}
      WHERE (SELECT "bannedAt" FROM player WHERE id = "playerId") IS NULL
      RETURNING board, rank
    ),
    steps AS (
      SELECT board, rank, 1 AS step FROM added UNION ALL SELECT board, rank, -1 FROM ${asTable(gone)}
    )
    INSERT INTO tally (board, rank, count)
    SELECT board, rank, sum(step) FROM steps
    GROUP BY board, rank HAVING sum(step) <> 0 ORDER BY board, rank
    ON CONFLICT (board, rank) DO UPDATE SET count = tally.count + excluded.count`;
}

type PlayerStanding = Omit<Row, 'name'>;

function difference(rows: PlayerStanding[], others: PlayerStanding[]): PlayerStanding[] {
  const name = ({ playerId, key }: PlayerStanding): string => `${playerId} ${key}`;
  const byName = new Map(others.map((row) => [name(row), row]));
  return rows.filter((row) => !isDeepStrictEqual(row, byName.get(name(row))));
}

function asTable(rows: readonly PlayerStanding[]): Prisma.Sql {
  const json = JSON.stringify(rows.map((row) => ({ ...row, board: row.key })));
  return Prisma.sql`json_populate_recordset(NULL::standing, ${json}::json)`;
}
