import {
  addDays,
  formatPlace,
  LEADERBOARD_KINDS,
  type LeaderboardRow,
  type LeaderboardView,
} from '@under-par/protocol';
import { afterEach, beforeEach, expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { DAY, MINUTE, useHoles } from '../../testing/holes';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { tee, score, next, wrongRankCounts } = useHoles(world);

const guests = (count: number) => Promise.all(Array.from({ length: count }, () => world.guest()));
const ids = (players: Client[]) => players.map(({ player }) => player.id);
const places = ({ rows }: LeaderboardView) => rows.map((row) => formatPlace(row));

beforeEach(() => next('day'));
afterEach(async () => expect(await wrongRankCounts()).toEqual([]));

test('equal scores share a place, and time only orders their rows', async () => {
  const [first, quick, slow, last] = (await guests(4)) as [Client, Client, Client, Client];
  const { attempt, line } = await tee(slow, 1);
  world.advance(1000);
  await slow.play(attempt, upToPlay(line, 3));
  await slow.api.daily.sign.mutate({ attemptId: attempt.id });
  await Promise.all([score(first, 1, 31), score(quick, 1, 32), score(last, 1, 34)]);

  const board = await slow.api.daily.leaderboard.query({ hole: 1 });
  expect(places(board)).toEqual(['1', 'T2', 'T2', '4']);
  expect(board.rows.map((row) => row.playerId)).toEqual(ids([first, quick, slow, last]));
  const placing = { place: 2, tied: true, of: 4, percentile: 75 };
  expect(board.me).toMatchObject(placing);
  expect(board.histogram.bars).toEqual([
    { score: 31, count: 1 },
    { score: 32, count: 2 },
    { score: 34, count: 1 },
  ]);
  const card = await world.stranger().api.daily.card.query({ playerId: slow.player.id });
  expect(card).toMatchObject({
    placing,
    streak: 1,
    holes: [{ score: 32 }, { score: null }, {}, {}, {}],
  });
  const round = await slow.api.daily.round.query({});
  expect([round.placing, round.holes[0]!.entry!.placing]).toEqual([placing, placing]);
});

test('a round ranks by holes played, then total', async () => {
  const [busy, brilliant] = (await guests(2)) as [Client, Client];
  const { perfect } = await score(brilliant, 1, 'perfect');
  await score(busy, 5, 33);
  await score(busy, 2, 34);

  const { rows, histogram } = await brilliant.api.daily.leaderboard.query({});
  expect(rows).toMatchObject([
    { place: 1, holes: 2, score: 67, card: [null, { score: 34 }, null, null, { score: 33 }] },
    { place: 2, holes: 1, score: perfect },
  ]);
  expect(histogram).toEqual({ holes: 1, bars: [{ score: perfect, count: 1 }] });
});

test('pages hold every row once, with your own pinned, when all post at the same moment', async () => {
  const players = await guests(9);
  await Promise.all(players.map((player, index) => score(player, 1, 32 + (index % 3))));

  const rows: LeaderboardRow[] = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page: LeaderboardView = await players[2]!.api.daily.leaderboard.query({
      hole: 1,
      limit: 2,
      cursor,
    });
    expect(page.me).toMatchObject({ place: 7, playerId: players[2]!.player.id });
    rows.push(...page.rows);
    cursor = page.next;
  }
  expect(rows.map((row) => row.place)).toEqual([1, 1, 1, 4, 4, 4, 7, 7, 7]);
  expect(rows.map((row) => row.playerId).sort()).toEqual(ids(players).sort());
});

test('a room has its own places', async () => {
  const { code, players } = await world.lobby(2);
  const outsider = await world.guest();
  await score(outsider, 1, 30);
  await score(players[0]!, 1, 34);
  await score(players[1]!, 1, 33);

  for (const kind of ['day', 'week'] as const) {
    const board = await players[0]!.api.daily.leaderboard.query({ kind, room: code.toLowerCase() });
    expect(board.rows.map((row) => row.playerId)).toEqual(ids(players).reverse());
    expect(board).toMatchObject({ players: 2, me: { place: 2, of: 2 } });
  }
  expect((await outsider.api.daily.leaderboard.query({ room: code })).me).toBeNull();
});

test('a week counts the best five rounds from Monday to Sunday, and one hole keeps a streak', async () => {
  await next('week');
  const guest = await world.guest();
  const own = async (kind: 'week' | 'streaks' | 'perfects', day?: string) =>
    (await guest.api.daily.leaderboard.query({ kind, day })).me;
  const { day: monday } = await guest.api.daily.round.query({});
  for (const result of [34, 33, 30, 34, 32, 33]) {
    await score(guest, 1, result);
    world.advance(DAY);
  }
  expect(await own('week')).toMatchObject({ holes: 5, score: 34 + 33 + 30 + 32 + 33 });
  await score(guest, 1, 34);
  await score(guest, 2, 34);
  const week = { holes: 6, score: 68 + 30 + 32 + 33 + 33 };
  expect(await own('week')).toMatchObject(week);

  await next('day', 0);
  expect(await own('week')).toBeNull();
  expect(await own('perfects')).toBeNull();
  expect((await guest.api.daily.round.query({})).streak).toEqual({ current: 7, longest: 7 });
  const { perfect } = await score(guest, 1, 'perfect');
  expect(await own('week')).toMatchObject({ holes: 1, score: perfect });
  expect(await own('week', addDays(monday, 3))).toMatchObject(week);
  expect(await own('streaks')).toMatchObject({ place: 1, score: 8 });
  expect(await own('perfects')).toMatchObject({ score: 1 });
});

test('a board is final when its last round has closed', async () => {
  await next('week', 30 * MINUTE - 1);
  const { round, leaderboard } = world.stranger().api.daily;
  const sunday = addDays((await round.query({})).today, -1);
  const finals = (day: string) =>
    Promise.all(
      LEADERBOARD_KINDS.map(async (kind) => (await leaderboard.query({ kind, day })).final),
    );
  expect(await finals(addDays(sunday, -1))).toEqual([true, false, false, false]);
  expect(await finals(sunday)).toEqual([false, false, false, false]);
  world.advance(1);
  expect(await finals(sunday)).toEqual([true, true, false, false]);
});

test('bad cursors and rooms are refused by name', async () => {
  const { leaderboard } = world.stranger().api.daily;
  for (const cursor of ['', 'page2', '1.2', "1.2.'", '9999999999.0.a', '1.9999999999.a']) {
    expect(await refusalOf(leaderboard.query({ cursor }))).toBe('400 bad-cursor');
  }
  for (const room of ['', 'CCCCCC', '\0']) {
    expect(await refusalOf(leaderboard.query({ room }))).toBe('404 unknown-room');
  }
  expect(await refusalOf(leaderboard.query({ limit: 51 }))).toBe('400 bad-input');
});
