import { makeBoard } from '@under-par/engine';
import { MAX_REPLAY_ACTIONS } from '@under-par/engine/replay';
import { LIMITS, RATES, REPLAY_LIMITS } from '@under-par/protocol';
import { MAX_DEAL_NUMBER, numberedDeal, pysolDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { refusalOf } from '../../testing/client';
import { perfectLine } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();

const { rules, deal, perfect } = numberedDeal('easy', 7);
const line = perfectLine(rules, deal);
const game = (actions: string) => ({
  mode: 'easy' as const,
  number: 7,
  actions,
  times: Array.from(actions, (_, index) => 100 * (index >> 1)),
});

test('a shared game is dealt and scored by the server, and open to all at once', async () => {
  const { api } = await world.guest();
  const shared = { ...game(`du${line}`), helpedAt: 2 };
  const { id } = await api.replay.share.mutate(shared);

  const { replay, daily } = world.stranger().api;
  expect(await replay.get.query({ id })).toMatchObject({
    contest: 'shared',
    level: 'easy',
    number: 7,
    board: makeBoard(deal),
    score: perfect,
    line,
    actions: shared.actions,
    times: shared.times,
    timeMs: shared.times.at(-1),
    helpedAt: 2,
  });
  expect((await replay.browse.query({})).rows).toMatchObject([{ id }]);
  expect((await replay.browse.query({ order: 'best' })).rows).toEqual([]);
  expect((await daily.leaderboard.query({})).rows).toEqual([]);
  expect(await world.server.db.standing.count()).toBe(0);
});

test('sharing a game again gives the same link, and others on its deal are its rivals', async () => {
  const [one, other] = [await world.guest(), await world.guest()];
  const [first, again] = await Promise.all([
    one.api.replay.share.mutate(game('dd')),
    one.api.replay.share.mutate({ ...game('dd'), helpedAt: 2 }),
  ]);
  expect(again).toEqual(first);
  const rival = await other.api.replay.share.mutate({ ...game('dd'), helpedAt: 2 });
  expect((await one.api.replay.rivals.query(rival))[0]).toMatchObject(first);
  expect(await one.api.replay.get.query(rival)).toMatchObject({ actions: 'dd', helpedAt: null });
});

test('free play has PySolFC’s deals, and no level', async () => {
  const { api } = await world.guest();
  const number = MAX_DEAL_NUMBER;
  const shared = await api.replay.share.mutate({ ...game('d'), mode: 'dead-king', number });
  expect(await api.replay.summary.query(shared)).toMatchObject({
    rules: 'dead-king',
    level: null,
    number,
    board: makeBoard(pysolDeal(BigInt(number))),
  });
});

test('the longest log can be shared, with the longest times', async () => {
  expect(MAX_REPLAY_ACTIONS).toBe(LIMITS.actionsInAttempt);
  const { api } = await world.guest();
  const actions = 'du'.repeat(MAX_REPLAY_ACTIONS / 2);
  const times = Array.from(actions, (_, index) => 2_000_000_000 + (index >> 7));
  const shared = await api.replay.share.mutate({ ...game(actions), times });
  expect(await api.replay.get.query(shared)).toMatchObject({ actions, times });
  expect(await world.server.db.batch.count({ where: { attemptId: shared.id } })).toBe(1);
});

test('an export has a shared game’s actions in batches, by their times', async () => {
  const { api } = await world.guest();
  const times = [5, ...Array<number>(LIMITS.actionsInBatch + 1).fill(70)];
  await api.replay.share.mutate({ ...game('du'.repeat(times.length / 2)), times });
  expect((await api.account.export.query({})).attempts).toMatchObject([
    {
      log: [
        [5, 'd'],
        [70, 'ud'.repeat(LIMITS.actionsInBatch / 2)],
        [70, 'u'],
      ],
    },
  ]);
});

test('a long export is whole, also when a batch asks for it twice', async () => {
  const { api, cookie } = await world.guest();
  const lengths = [3000, 2, 3002, 4];
  for (const length of lengths) {
    world.advance(1_000_000);
    await api.replay.share.mutate(game('du'.repeat(length / 2)));
  }
  const exported = await api.account.export.query({});
  expect(exported.attempts).toMatchObject(
    lengths.map((length) => ({ log: { length: length / 2 } })),
  );

  const calls = 'account.export,player.me,account.export?batch=1';
  const answer = await fetch(`${world.server.url}/api/trpc/${calls}`, { headers: { cookie } });
  expect(answer.headers.get('cache-control')).toBe('no-store');
  expect(await answer.json()).toEqual(
    [exported, await api.player.me.query(), exported].map((data) => ({ result: { data } })),
  );
});

test('a game that does not hold up is refused, and nothing is saved', async () => {
  const { api, player } = await world.guest();
  const share = (changes: object) => api.replay.share.mutate({ ...game('dd'), ...changes });
  await expect(share(game('duu'))).rejects.toThrow('action 3: nothing-to-undo');
  expect(await refusalOf(share(game(`${line}d`)))).toBe('400 illegal-move');
  for (const changes of [
    game(''),
    game('du'.repeat(10_001)),
    { times: [1] },
    { times: [2, 1] },
    { times: [0, 2 ** 31] },
    { times: [0, 0.5] },
    { times: '01' },
    { helpedAt: 3 },
    { number: 0 },
    { mode: 'custom' },
  ]) {
    expect(await refusalOf(share(changes))).toBe('400 bad-input');
  }
  await expect(share({ times: Array<number>(50_000).fill(-1) })).rejects.toThrow(
    /^times: give at most 20000 whole numbers, each from 0 to \d+$/,
  );
  const huge = { actions: 'd'.repeat(REPLAY_LIMITS.shareBodyBytes) };
  expect(await refusalOf(share(huge))).toBe('413 too-large');
  expect(await refusalOf(world.stranger().api.replay.share.mutate(game('d')))).toBe(
    '401 no-player',
  );
  expect((await api.replay.browse.query({ playerId: player.id })).rows).toEqual([]);
});

test('after a share, only the same player’s next one waits for its bytes', async () => {
  // At this scale a long game earns a wait of over 20 s, and three shares are allowed.
  await world.restart({ RATE_LIMIT_SCALE: '0.05' });
  const [heavy, other] = [await world.guest(), await world.guest()];
  const actions = 'du'.repeat(MAX_REPLAY_ACTIONS / 2);
  await heavy.api.replay.share.mutate({ ...game(actions), times: Array.from(actions, () => 2e9) });

  const leave = new AbortController();
  const waiting = heavy.api.replay.share.mutate(game('d'), { signal: leave.signal });
  await other.api.replay.share.mutate(game('d'));
  await other.api.replay.share.mutate(game('dd'));
  expect(await world.server.db.attempt.count({ where: { playerId: heavy.player.id } })).toBe(1);
  leave.abort();
  await expect(waiting).rejects.toThrow('abort');
});

test('sharing has a rate limit', async () => {
  await world.restart({ RATE_LIMIT_SCALE: String(1 / RATES.shares.count) });
  const { api } = await world.guest();
  await api.replay.share.mutate(game('d'));
  expect(await refusalOf(api.replay.share.mutate(game('dd')))).toBe('429 rate-limited');
});
