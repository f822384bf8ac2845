// The top page of a board plus the caller's own place, at two sizes and beside a primary-key read.
import assert from 'node:assert/strict';

import { readSettings, startServer } from '@under-par/server';
import { Client, createStorage } from '@under-par/server/testing';

import { fillDay } from './field';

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

  // Last place is the dearest to count, and a signed card opens every row's replay.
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

  const median = (name: string, players: number): number =>
    calls
      .find((call) => call.name === name && call.players === players)
      ?.times.toSorted((a, b) => a - b)[ROUNDS / 2] ?? NaN;
  const [small, large] = SIZES;
  const row = (name: string): Record<string, string> => ({
    [`ms at ${small}`]: median(name, small).toFixed(2),
    [`ms at ${large}`]: median(name, large).toFixed(2),
    'large / small (target 3)': (median(name, large) / median(name, small)).toFixed(2),
    'large / key read (target 20)': (
      median(name, large) / median('primary-key read', large)
    ).toFixed(2),
  });
  console.table(Object.fromEntries(calls.map(({ name }) => [name, row(name)])));
} finally {
  for (const close of closers.reverse()) await close();
}
