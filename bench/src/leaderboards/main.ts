// Times a leaderboard's top page and the caller's place, at two sizes and beside a primary-key read.
import assert from 'node:assert/strict';

import { readSettings, type RunningServer, startServer } from '@under-par/server';
import { Client, createStorage } from '@under-par/server/testing';

import { median } from '../figures';

const SIZES = [10_000, 100_000] as const;
const WARM_UP = 100;
const ROUNDS = 500;

if (!process.env.TEST_DATABASE_URL) {
  console.error('This needs PostgreSQL: .ci/with-postgres npm run bench:boards');
  process.exit(2);
}

interface Call {
  readonly name: string;
  readonly players: number;
  readonly run: () => Promise<unknown>;
  readonly times: number[];
}

const closers: (() => Promise<void>)[] = [];

/**
 * Fills a day with players, as the rows that their play would leave. Each has played the first
 * hole, and three in five the whole round. Scores run from perfect to about 20 strokes off it.
 */
async function fillDay({ db }: RunningServer, day: string, players: number): Promise<void> {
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

async function openSite(players: number): Promise<Call[]> {
  const storage = await createStorage();
  closers.push(() => storage.remove());
  const variables = {
    ...storage.variables,
    PORT: '0',
    LOG_LEVEL: 'error',
    RATE_LIMIT_SCALE: '1000',
  };
  // The clock stands still, so that the day cannot turn during the run.
  const now = new Date();
  const server = await startServer(readSettings(variables), {
    clock: { now: () => now },
    dealsForEachLevel: 1,
    onCrash: console.error,
  });
  closers.push(() => server.stop());
  const { api } = await Client.enter(server.url);
  await fillDay(server, (await api.daily.round.query({})).day, players - 1);

  // The worst case: last place costs most to count, and who has signed may open every row's replay.
  for (const hole of [1, 2, 3, 4, 5]) {
    await api.daily.sign.mutate({ attemptId: (await api.daily.start.mutate({ hole })).id });
  }
  const { me, rows } = await api.daily.leaderboard.query({ hole: 1 });
  assert.deepEqual(
    [me?.place, me?.of, rows.filter((row) => row.replayId).length],
    [players, players, 25],
  );

  return Object.entries({
    'primary-key read': () => api.player.me.query(),
    hole: () => api.daily.leaderboard.query({ hole: 1 }),
    round: () => api.daily.leaderboard.query({}),
  }).map(([name, run]) => ({ name, players, run, times: [] }));
}

try {
  const calls: Call[] = [];
  for (const players of SIZES) calls.push(...(await openSite(players)));
  // Taking turns spreads whatever else the machine is doing over all of them.
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const { run, times } of calls) {
      const start = performance.now();
      await run();
      if (round >= 0) times.push(performance.now() - start);
    }
  }

  const msOf = (name: string, players: number): number =>
    median(calls.find((call) => call.name === name && call.players === players)?.times ?? []);
  const [small, large] = SIZES;
  const row = (name: string): Record<string, string> => ({
    [`ms at ${small}`]: msOf(name, small).toFixed(2),
    [`ms at ${large}`]: msOf(name, large).toFixed(2),
    'large / small (target 3)': (msOf(name, large) / msOf(name, small)).toFixed(2),
    'large / key read (target 20)': (msOf(name, large) / msOf('primary-key read', large)).toFixed(
      2,
    ),
  });
  console.table(Object.fromEntries(calls.map(({ name }) => [name, row(name)])));
} finally {
  for (const close of closers.reverse()) await close();
}
