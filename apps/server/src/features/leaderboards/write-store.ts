import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { HoleSum, Results, Standing, Sum } from './standings';

export interface Change {
  readonly playerId: string;
  readonly before: Standing | undefined;
  readonly after: Standing | undefined;
}

export function readRounds(db: Db, playerId: string): Promise<Sum[]> {
  return db.$queryRaw<Sum[]>`
    SELECT day, count(*)::int AS holes, sum(score)::int AS score, sum("timeMs")::int AS "timeMs",
      (count(*) FILTER (WHERE score = perfect))::int AS perfects,
      sum("cleanScore")::int AS "cleanScore", sum("cleanMs")::int AS "cleanMs",
      (count(*) FILTER (WHERE "cleanScore" = perfect))::int AS "cleanPerfects"
    FROM entry WHERE "playerId" = ${playerId} AND score IS NOT NULL
    GROUP BY day ORDER BY day`;
}

export async function readResults(
  db: Db,
  playerId: string,
  days: readonly Day[],
): Promise<Results> {
  const holes = await db.$queryRaw<HoleSum[]>`
    SELECT *, 1 AS holes, (score = perfect)::int AS perfects,
      ("cleanScore" = perfect)::int AS "cleanPerfects"
    FROM entry WHERE "playerId" = ${playerId} AND day = ANY(${days}) AND score IS NOT NULL`;
  return { holes, rounds: await readRounds(db, playerId) };
}

export async function readStandings(
  db: Db,
  playerId: string,
  boards: readonly string[],
): Promise<Map<string, Standing>> {
  const rows = await db.$queryRaw<Standing[]>`
    SELECT board, rank, holes, score, "timeMs", "attemptId"
    FROM standing WHERE "playerId" = ${playerId} AND board = ANY(${boards})`;
  return new Map(rows.map((row) => [row.board, row]));
}

/** Call it once in a transaction, and last: it holds tallies that every other player needs. */
export async function writeChanges(tx: Db, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  const [old, fresh] = (['before', 'after'] as const).map((side) =>
    JSON.stringify(
      changes.flatMap((change) =>
        change[side] ? { ...change[side], playerId: change.playerId } : [],
      ),
    ),
  );
  await tx.$executeRaw`
    DELETE FROM standing USING json_populate_recordset(NULL::standing, ${old}::json) gone
    WHERE standing."playerId" = gone."playerId" AND standing.board = gone.board`;
  // Tallies are locked in one order, so that two players never wait for each other.
  await tx.$executeRaw`
    WITH added AS (
      INSERT INTO standing SELECT * FROM json_populate_recordset(NULL::standing, ${fresh}::json)
      RETURNING board, rank
    ), steps AS (
      SELECT board, rank, 1 AS step FROM added
      UNION ALL SELECT board, rank, -1 FROM json_populate_recordset(NULL::standing, ${old}::json)
    )
    INSERT INTO tally (board, rank, count)
    SELECT board, rank, sum(step) FROM steps
    GROUP BY board, rank HAVING sum(step) <> 0 ORDER BY board, rank
    ON CONFLICT (board, rank) DO UPDATE SET count = tally.count + excluded.count`;
}
