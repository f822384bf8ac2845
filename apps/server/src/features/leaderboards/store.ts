import type { Day, Placing } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { isOpenTo, type Viewer } from '../attempts/access-store';
import type { Cursor } from './cursor';
import { placingOf, type Tally } from './field';
import type { Standing } from './standings';

export interface Row extends Standing {
  readonly playerId: string;
  readonly name: string;
}

interface Page {
  readonly rows: readonly Row[];
  readonly own: Row | null;
  readonly tally: Tally;
}

interface PageOrder {
  readonly board: string;
  /** Narrows the board to a room's members. */
  readonly roomId: string | undefined;
  readonly after: Cursor | undefined;
  readonly limit: number;
  readonly playerId: string | null;
}

/** One statement, so that the rows and the tally are of the same moment. */
export async function readPage(db: Db, order: PageOrder): Promise<Page> {
  const { board, roomId, after, limit, playerId } = order;
  // OFFSET 0 keeps the planner from walking the whole board in order to find a few members.
  const field = roomId
    ? Prisma.sql`(
        SELECT standing.* FROM member JOIN standing USING ("playerId")
        WHERE "roomId" = ${roomId} AND board = ${board} OFFSET 0)`
    : Prisma.sql`(SELECT * FROM standing WHERE board = ${board})`;
  const tally = roomId
    ? Prisma.sql`(SELECT rank, count(*) FROM ${field} field GROUP BY rank)`
    : Prisma.sql`(SELECT rank, count FROM tally WHERE board = ${board} AND count > 0)`;
  const later = after
    ? Prisma.sql`WHERE (rank, "timeMs", "playerId") > (${after.rank}, ${after.timeMs}, ${after.playerId})`
    : Prisma.empty;
  const named = Prisma.sql`
    SELECT field.*, (SELECT name FROM player WHERE id = "playerId") FROM ${field} field`;
  const [page] = await db.$queryRaw<[Page]>`
    SELECT
      (SELECT coalesce(json_agg(page ORDER BY rank, "timeMs", "playerId"), '[]')
        FROM (${named} ${later} ORDER BY rank, "timeMs", "playerId" LIMIT ${limit}) page) AS rows,
      (SELECT to_json(own) FROM (${named} WHERE "playerId" = ${playerId}) own) AS own,
      (SELECT coalesce(json_agg(ARRAY[rank, count] ORDER BY rank), '[]') FROM ${tally} t) AS tally`;
  return page;
}

export interface PostedHole {
  readonly playerId: string;
  readonly day: Day;
  readonly hole: number;
  readonly perfect: number;
  readonly score: number;
  readonly cleanScore: number;
  readonly replayId: string | null;
}

/** The results that these players posted on these days. */
export function readCards(
  db: Db,
  playerIds: readonly string[],
  days: readonly Day[],
  viewer: Viewer,
): Promise<PostedHole[]> {
  return db.$queryRaw<PostedHole[]>`
    SELECT "playerId", day, hole, perfect, score, "cleanScore",
      (SELECT id FROM attempt WHERE id = "attemptId" AND ${isOpenTo(viewer)}) AS "replayId"
    FROM entry WHERE "playerId" = ANY(${playerIds}) AND day = ANY(${days}) AND score IS NOT NULL`;
}

/** A player's place on each of these boards that they are on. */
export async function readPlacings(
  db: Db,
  playerId: string,
  boards: readonly string[],
): Promise<Map<string, Placing>> {
  const rows = await db.$queryRaw<{ board: string; ahead: number; level: number; of: number }[]>`
    SELECT board, sum(count)::int AS of,
      coalesce(sum(count) FILTER (WHERE tally.rank < standing.rank), 0)::int AS ahead,
      sum(count) FILTER (WHERE tally.rank = standing.rank)::int AS level
    FROM standing JOIN tally USING (board)
    WHERE "playerId" = ${playerId} AND board = ANY(${boards}) GROUP BY board`;
  return new Map(rows.map(({ board, ahead, level, of }) => [board, placingOf(ahead, level, of)]));
}

export async function countPlayers(db: Db, board: string): Promise<number> {
  return (await db.tally.aggregate({ where: { board }, _sum: { count: true } }))._sum.count ?? 0;
}

export async function findRoomId(db: Db, code: string): Promise<string | undefined> {
  return (await db.room.findUnique({ where: { code }, select: { id: true } }))?.id;
}
