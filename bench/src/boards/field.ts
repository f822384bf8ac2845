import type { RunningServer } from '@under-par/server';

/**
 * Fills a day with players, as the rows that their play would leave. Each has played the first
 * hole, and three in five the whole round. Scores run from perfect to about 20 strokes off it.
 */
export async function fillDay({ db }: RunningServer, day: string, players: number): Promise<void> {
  await db.$executeRaw`
    INSERT INTO player (id, name, "createdAt")
    SELECT gen_random_uuid(), 'Player ' || n, now() FROM generate_series(1, ${players}::int) n`;
  await db.$executeRaw`
    WITH played AS MATERIALIZED (
      SELECT player.id AS "playerId", hole.id AS "holeId", "dealId", perfect, "closesAt",
        perfect + floor(random() * random() * 22)::int AS score, floor(random() * 6e5)::int AS ms
      FROM player, hole JOIN deal ON deal.id = "dealId" JOIN round USING (day)
      WHERE day = ${day} AND "userId" IS NULL AND NOT bot
        AND hole.number <= 1 + (hashtext(player.id) & 1023) % 10
    )
    INSERT INTO attempt (id, "playerId", "dealId", contest, "contestId", goal, seq, line, seen,
      "cardsLeft", "bestScore", "bestLine", "bestMs", clean, "cleanScore", "cleanLine", "cleanMs",
      "startedAt", "closesAt", "opensAt", "finalAt", "inForks")
    SELECT gen_random_uuid(), "playerId", "dealId", 'hole', "holeId", perfect, 0, '', 0,
      35, score, '', ms, true, score, '', ms, now(), "closesAt", "closesAt", now(), true
    FROM played`;
  await db.$executeRaw`
    INSERT INTO entry ("playerId", day, hole, "attemptId", perfect, score, "timeMs", "cleanScore", "cleanMs")
    SELECT "playerId", day, hole.number, attempt.id, goal, "bestScore", "bestMs", "bestScore", "bestMs"
    FROM attempt JOIN hole ON hole.id = "contestId"`;
  await db.$executeRaw`
    INSERT INTO standing (board, "playerId", rank, holes, score, "timeMs", "attemptId")
    SELECT day || '/' || hole, "playerId", score - 10000, 1, score, "timeMs", "attemptId" FROM entry
    UNION ALL
    SELECT day, "playerId", sum(score) - 10000 * count(*), count(*), sum(score), sum("timeMs"), NULL
    FROM entry GROUP BY day, "playerId"`;
  await db.$executeRaw`
    INSERT INTO tally (board, rank, count) SELECT board, rank, count(*) FROM standing GROUP BY 1, 2`;
  await db.$executeRaw`VACUUM ANALYZE`;
}
