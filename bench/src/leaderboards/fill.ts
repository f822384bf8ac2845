// Fills a site by writing the rows that play would leave.
import { LEVELS } from '@under-par/engine';
import type { RunningServer } from '@under-par/server';

type Db = RunningServer['db'];

interface Site {
  readonly players: number;
  readonly callerId: string;
  /** The caller's room. */
  readonly code: string;
  readonly day: string;
  readonly now: Date;
}

export async function fill(db: Db, site: Site): Promise<void> {
  await db.$executeRaw`
    INSERT INTO player (id, name, "createdAt", "seenAt")
    SELECT 'player-' || n, 'Player ' || n, ${site.now}, ${site.now}
    FROM generate_series(1, ${site.players}::int) n`;
  await db.$executeRaw`
    CREATE TABLE played (
      "playerId" text, "dealId" text, contest text, "contestId" text, "finalAt" timestamp, "opensAt" timestamp
    )`;
  await planHoles(db, site);
  await planRaces(db, site);
  await planChallenges(db, site);
  await planHistory(db, site);
  await play(db);
  await seat(db);
  await post(db, site);
  await db.$executeRaw`DROP TABLE played`;
  await db.$executeRaw`VACUUM ANALYZE`;
}

/** Everyone played the first hole yesterday and today, and one in ten the whole of today's round. */
async function planHoles(db: Db, { players, day, now }: Site): Promise<void> {
  await db.$executeRaw`
    INSERT INTO played
    SELECT 'player-' || n, "dealId", 'hole', hole.id,
      day::timestamp + random() * (least("closesAt", ${now}) - day::timestamp), "closesAt"
    FROM generate_series(1, ${players}::int) n, hole JOIN round USING (day)
    WHERE hole.number = 1 OR day = ${day} AND n % 10 = 0`;
}

/** Everyone raced once in the last two days, in fours. The caller's club ran one race in a hundred. */
async function planRaces(db: Db, { players, callerId, code, now }: Site): Promise<void> {
  await insertDeals(db, 'race', Math.floor(players / 4), now);
  await db.$executeRaw`
    INSERT INTO race (id, "dealId", "roomId", number, "capSeconds", "startsAt", "endsAt", "settledAt")
    SELECT 'race-' || n, 'race-' || n, CASE WHEN n % 100 = 0 THEN room.id END, n / 100, 300, at, at, at
    FROM room, (
      SELECT n, ${now}::timestamp - (1 - n * 4.0 / ${players}::int) * interval '2 days' AS at
      FROM generate_series(1, ${players}::int / 4) n
    ) races
    WHERE code = ${code}`;
  await db.$executeRaw`
    INSERT INTO played
    SELECT CASE WHEN lane = 0 AND "roomId" IS NOT NULL THEN ${callerId}
      ELSE 'player-' || (4 * substr(id, 6)::int - lane) END, id, 'race', id, "endsAt", "endsAt"
    FROM race, generate_series(0, 3) lane`;
}

/** One in ten played a challenge, which strangers may not see yet. The caller made one in a hundred. */
async function planChallenges(db: Db, { players, callerId, now }: Site): Promise<void> {
  const count = Math.floor(players / 40);
  await insertDeals(db, 'challenge', count, now);
  await db.$executeRaw`
    INSERT INTO challenge (id, "dealId", "makerId", format, "capSeconds", "createdAt", "closesAt")
    SELECT 'challenge-' || n, 'challenge-' || n,
      CASE WHEN n % 100 = 0 THEN ${callerId} ELSE 'player-' || n END, 'sprint', 300,
      ${now}::timestamp - random() * interval '2 days', ${now}::timestamp + interval '5 days'
    FROM generate_series(1, ${count}::int) n`;
  await db.$executeRaw`
    INSERT INTO played
    SELECT 'player-' || (4 * substr(id, 11)::int - lane), id, 'challenge', id, "createdAt", "closesAt"
    FROM challenge, generate_series(0, 3) lane`;
}

/** The caller's own history grows with the site: a hole for each hundred players, five to a day. */
async function planHistory(db: Db, { players, callerId, day, now }: Site): Promise<void> {
  const count = Math.floor(players / 100);
  await insertDeals(db, 'hole', count, now);
  await db.$executeRaw`
    INSERT INTO played
    SELECT ${callerId}, 'hole-' || n, 'hole', to_char(at, 'YYYY-MM-DD/') || (1 + n % 5), at, at
    FROM generate_series(1, ${count}::int) n,
      LATERAL (SELECT ${day}::timestamp - (2 + n / 5) * interval '1 day' AS at) played`;
}

async function insertDeals(db: Db, prefix: string, count: number, now: Date): Promise<void> {
  await db.$executeRaw`
    INSERT INTO deal (id, level, rules, board, perfect, "claimedAt")
    SELECT ${prefix} || '-' || n, (${LEVELS}::text[])[1 + floor(random() * 5)], rules, board, perfect, ${now}
    FROM generate_series(1, ${count}::int) n, (SELECT * FROM deal LIMIT 1) model`;
}

/** Scores run from perfect to about 20 strokes off it. */
async function play(db: Db): Promise<void> {
  await db.$executeRaw`
    WITH scored AS MATERIALIZED (
      SELECT played.*, perfect, perfect + floor(random() * random() * 22)::int AS score,
        floor(random() * 6e5)::int AS ms
      FROM played JOIN deal ON deal.id = "dealId" ORDER BY "finalAt"
    )
    INSERT INTO attempt (id, "playerId", "dealId", contest, "contestId", goal, seq, line, seen,
      "cardsLeft", "bestScore", "bestLine", "bestMs", clean, "cleanScore", "cleanLine", "cleanMs",
      "startedAt", "closesAt", "opensAt", "finalAt", "inForks")
    SELECT gen_random_uuid(), "playerId", "dealId", contest, "contestId", perfect, 1, 'd', 1,
      35, score, '', ms, true, score, '', ms, "finalAt", "opensAt", "opensAt", "finalAt", true
    FROM scored`;
}

async function seat(db: Db): Promise<void> {
  await db.$executeRaw`
    INSERT INTO seat ("attemptId", "raceId", "playerId", lane, place)
    SELECT id, "contestId", "playerId", row_number() OVER race - 1, rank() OVER race
    FROM attempt WHERE contest = 'race' WINDOW race AS (PARTITION BY "contestId" ORDER BY "bestScore")`;
}

async function post(db: Db, { callerId, day }: Site): Promise<void> {
  await db.$executeRaw`
    INSERT INTO entry ("playerId", day, hole, "attemptId", perfect, score, "timeMs", "cleanScore", "cleanMs")
    SELECT "playerId", left("contestId", 10), right("contestId", 1)::int, id, goal,
      "bestScore", "bestMs", "bestScore", "bestMs"
    FROM attempt WHERE contest = 'hole'`;
  // The caller's rows are made by the server, when they sign.
  await db.$executeRaw`
    WITH posted AS (SELECT * FROM entry WHERE "playerId" <> ${callerId})
    INSERT INTO standing (board, "playerId", rank, holes, score, "timeMs", "attemptId")
    SELECT day || '/' || hole, "playerId", score - 10000, 1, score, "timeMs", "attemptId"
    FROM posted WHERE day = ${day}
    UNION ALL
    SELECT board, "playerId", sum(score) - 10000 * count(*), count(*), sum(score), sum("timeMs"), NULL
    FROM posted, unnest(ARRAY[day, day || ' clean', 'week ' || date_trunc('week', day::date)::date]) board
    WHERE day = ${day} OR board LIKE 'week %' GROUP BY board, "playerId"
    UNION ALL
    SELECT 'perfects', "playerId", -count(*), 0, count(*), 0, NULL
    FROM posted WHERE score = perfect GROUP BY "playerId"
    UNION ALL
    SELECT 'streaks', "playerId", -2, 0, 2, 0, NULL FROM posted GROUP BY "playerId"`;
  await db.$executeRaw`
    INSERT INTO tally (board, rank, count) SELECT board, rank, count(*) FROM standing GROUP BY 1, 2`;
}
