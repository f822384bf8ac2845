// Times every list at two sizes of site, beside a primary-key read.
import assert from 'node:assert/strict';

import { readSettings, startServer } from '@under-par/server';
import { Client, createStorage } from '@under-par/server/testing';

import { median } from '../figures';
import { fill } from './fill';

const SIZES = [10_000, 100_000] as const;
const WARM_UP = 10;
const ROUNDS = 60;
const BASELINE = 'primary-key read';

if (!process.env.TEST_DATABASE_URL) {
  console.error('This needs PostgreSQL: .ci/with-postgres npm run bench:boards');
  process.exit(2);
}

interface Call {
  readonly name: string;
  readonly size: number;
  readonly run: () => Promise<unknown>;
  readonly times: number[];
}

const closers: (() => Promise<void>)[] = [];

async function openSite(size: number): Promise<Call[]> {
  const storage = await createStorage();
  closers.push(() => storage.remove());
  const variables = {
    ...storage.variables,
    PORT: '0',
    LOG_LEVEL: 'error',
    RATE_LIMIT_SCALE: '1000',
  };
  // The clock stands still, so that the day cannot turn during the run.
  let now = new Date('2030-06-11T18:00Z');
  const server = await startServer(readSettings(variables), {
    clock: { now: () => now },
    dealsForEachLevel: 1,
    onCrash: console.error,
  });
  closers.push(() => server.stop());
  const { api, player } = await Client.enter(server.url);
  const stranger = new Client(server.url).api;
  await api.daily.round.query({});
  now = new Date('2030-06-12T18:00Z');
  const { day } = await api.daily.round.query({});
  const { code } = await api.room.create.mutate({ level: 'easy' });
  await fill(server.db, { players: size - 1, callerId: player.id, code, day, now });

  // The worst case: last place costs most to count, and who has signed may open every row's replay.
  for (const hole of [1, 2, 3, 4, 5]) {
    await api.daily.sign.mutate({ attemptId: (await api.daily.start.mutate({ hole })).id });
  }
  const { me, rows } = await api.daily.leaderboard.query({ hole: 1 });
  assert.deepEqual(
    [me?.place, me?.of, rows.filter((row) => row.replayId).length],
    [size, size, 25],
  );

  const { leaderboard } = api.daily;
  const { browse, rivals } = api.replay;
  const playerId = player.id;
  const rowsOf = (page: { rows: readonly unknown[] }) => page.rows;
  const lists: Record<string, () => Promise<readonly unknown[]>> = {
    'a hole': () => leaderboard.query({ hole: 1 }).then(rowsOf),
    'the round': () => leaderboard.query({}).then(rowsOf),
    'the round, clean': () => leaderboard.query({ clean: true }).then(rowsOf),
    'the round, in a club': () => leaderboard.query({ room: code }).then(rowsOf),
    'the week': () => leaderboard.query({ kind: 'week' }).then(rowsOf),
    perfects: () => leaderboard.query({ kind: 'perfects' }).then(rowsOf),
    streaks: () => leaderboard.query({ kind: 'streaks' }).then(rowsOf),
    'recent replays': () => browse.query({}).then(rowsOf),
    'recent, as a stranger': () => stranger.replay.browse.query({}).then(rowsOf),
    'recent, one level': () => browse.query({ level: 'hard' }).then(rowsOf),
    'recent, page 20': () => browse.query({ page: 20 }).then(rowsOf),
    'best of the day': () => browse.query({ order: 'best' }).then(rowsOf),
    'best, as a stranger': () => stranger.replay.browse.query({ order: 'best' }).then(rowsOf),
    'best, one level': () => browse.query({ order: 'best', level: 'hard' }).then(rowsOf),
    'best, page 20': () => browse.query({ order: 'best', page: 20 }).then(rowsOf),
    'rivals at a hole': () => rivals.query({ id: rows[0]?.replayId ?? '' }),
    'a player’s replays': () => browse.query({ playerId }).then(rowsOf),
    'a player’s best': () => browse.query({ playerId, order: 'best' }).then(rowsOf),
    'a player’s profile': async () => (await api.player.profile.query({ playerId })).rounds,
    'a player’s calendar': async () =>
      (await api.daily.calendar.query({ month: '2030-06' })).played,
    'a player’s clubs': () => api.club.mine.query({}),
    'a player’s challenges': () => api.challenge.mine.query({}),
    'a club’s wins': async () => (await api.club.get.query({ code })).members,
    'a club’s races': async () => (await api.club.races.query({ code })).races,
  };
  for (const [name, read] of Object.entries(lists)) {
    assert.ok((await read()).length > 0, `"${name}" is empty`);
  }
  const calls = { [BASELINE]: () => api.player.me.query(), ...lists };
  return Object.entries(calls).map(([name, run]) => ({ name, size, run, times: [] }));
}

try {
  const calls: Call[] = [];
  for (const size of SIZES) calls.push(...(await openSite(size)));
  // Taking turns spreads whatever else the machine is doing over all of them.
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const { run, times } of calls) {
      const start = performance.now();
      await run();
      if (round >= 0) times.push(performance.now() - start);
    }
  }

  const msOf = (name: string, size: number): number =>
    median(calls.find((call) => call.name === name && call.size === size)?.times ?? []);
  const [small, large] = SIZES;
  const row = (name: string): Record<string, string> => ({
    [`ms at ${small}`]: msOf(name, small).toFixed(2),
    [`ms at ${large}`]: msOf(name, large).toFixed(2),
    'large / small (target 2)': (msOf(name, large) / msOf(name, small)).toFixed(2),
    'large / key read (target 20)': (msOf(name, large) / msOf(BASELINE, large)).toFixed(2),
  });
  console.table(Object.fromEntries(calls.map(({ name }) => [name, row(name)])));
} finally {
  for (const close of closers.reverse()) await close();
}
