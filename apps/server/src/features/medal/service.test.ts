import { json } from 'node:stream/consumers';

import { PAR, startPosition } from '@under-par/engine';
import { addDays, dayOf } from '@under-par/protocol';
import { countStrokes } from '@under-par/solver/blind';
import { describe, expect, test, vi } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { MINUTE, useHoles } from '../../testing/holes';
import { cardsIn, upToPlay } from '../../testing/lines';
import { SOLVING, useRated } from '../../testing/rated';
import { useWorld } from '../../testing/world';
import { carryOut } from '../moderation';
import { CLAIM_MS } from './judge';

vi.setConfig({ testTimeout: 2 * SOLVING.timeout });

const world = useWorld();
const { guests, peek, skipChoosing, verdict } = useRated(world);
const holes = useHoles(world);

async function begin(client: Client) {
  const attempt = await client.api.medal.start.mutate({});
  return { attempt, ...(await peek(attempt)) };
}

/** Plays a perfect line, or the start of one and then stops. */
async function finish(client: Client, plays?: number) {
  const begun = await begin(client);
  const line = plays === undefined ? begun.line : upToPlay(begun.line, plays);
  await client.play(begun.attempt, line);
  await client.api.attempt.resign.mutate({ attemptId: begun.attempt.id });
  return { ...begun, line };
}

async function nextDay(offsetMs?: number) {
  await holes.next('day', offsetMs);
  await skipChoosing();
}

const streakOf = async ({ api }: Client) => (await api.daily.round.query({})).streak.current;

test('everyone has the same open cards, their own stock, and one attempt with no undo', async () => {
  const [ann, bob] = (await guests(2)) as [Client, Client];
  const [own, twice, other] = await Promise.all([begin(ann), begin(ann), begin(bob)]);
  expect(twice.attempt).toEqual(own.attempt);
  expect(own.attempt).toMatchObject({ undo: false, rules: 'wrap', goal: PAR, seen: [] });
  expect({ ...other.deal, stock: other.deal.stock.toSorted() }).toEqual({
    ...own.deal,
    stock: own.deal.stock.toSorted(),
  });
  expect(other.deal.stock).not.toEqual(own.deal.stock);
  expect(Math.max(own.perfect, other.perfect)).toBeLessThan(PAR);
  expect(await ann.act(own.attempt, 'du')).toMatchObject({ ok: false, code: 'no-undo' });
  expect((await ann.api.medal.leaderboard.query({})).expected).toBeLessThan(PAR);
});

test('the board ranks by exact strokes lost, and a line that stops early is charged', async () => {
  await nextDay();
  const [ann, bob] = (await guests(2)) as [Client, Client];
  const [whole, short] = [await finish(ann), await finish(bob, 3)];
  expect((await ann.api.medal.get.query({})).entry).toMatchObject({ score: whole.perfect });
  const [result] = [await verdict(ann), await verdict(bob)];

  const { rows, me, expected } = await bob.api.medal.leaderboard.query({});
  expect(rows.map(({ playerId, place }) => [playerId, place])).toEqual([
    [ann.player.id, 1],
    [bob.player.id, 2],
  ]);
  expect(me).toMatchObject({ place: 2, of: 2, score: 32, replayId: short.attempt.id });
  for (const { score, lost, luck } of rows) expect(expected! + lost + luck).toBeCloseTo(score, 1);
  expect(result).toMatchObject({ lost: rows[0]!.lost, luck: rows[0]!.luck, placing: { place: 1 } });
  expect(result.marks).toHaveLength(1 + 16 + whole.perfect);

  const alone = countStrokes(startPosition('wrap', short.deal), short.line);
  if (!alone.ok) throw new Error(alone.code);
  expect(Math.abs(me!.lost - alone.value.lost)).toBeLessThan(0.006);
  const review = (await bob.api.medal.review.query({ id: short.attempt.id }))!;
  expect(review.exactFrom).toBe(0);
  expect(review.moves.map(({ lost }) => lost)).toEqual(
    alone.value.moves.map(({ lost }) => expect.closeTo(lost, 2) as number),
  );
});

test('until their own is over, a player learns no undrawn card and no move’s value', async () => {
  const [ann, bob] = (await guests(2)) as [Client, Client];
  const { attempt: done } = await finish(bob);
  await verdict(bob);
  const { attempt, deal } = await begin(ann);
  await ann.play(attempt, 'dd');
  const { api } = ann;

  for (const id of [done.id, attempt.id]) {
    const calls = [api.medal.review.query({ id }), api.replay.get.query({ id })];
    expect(await Promise.all(calls.map(refusalOf))).toEqual(Array(2).fill('403 replay-closed'));
  }
  const { rows } = await api.medal.leaderboard.query({});
  expect(new Set(rows.map(({ replayId }) => replayId))).toEqual(new Set([null]));
  expect((await api.replay.browse.query({ playerId: bob.player.id })).rows).toEqual([]);
  await Promise.all([
    api.medal.get.query({}),
    api.medal.start.mutate({}),
    api.account.export.query(),
  ]);
  const seen = cardsIn(ann.received.join());
  expect(deal.stock.filter((card) => seen.has(card))).toEqual(deal.stock.slice(0, 2));

  await api.attempt.resign.mutate({ attemptId: attempt.id });
  expect(await api.medal.review.query({ id: done.id })).toMatchObject({ exactFrom: 0 });
});

test('a line that a dead node had claimed is judged after a restart', async () => {
  const [guest] = (await guests(1)) as [Client];
  await world.server.services.judge.stop();
  const { attempt } = await finish(guest, 1);
  const dueAt = new Date(world.now.getTime() + CLAIM_MS);
  await world.server.db.medalEntry.update({ where: { attemptId: attempt.id }, data: { dueAt } });
  await world.restart();
  const ann = world.keep(guest.again(world.server.url));
  expect((await ann.api.medal.get.query({})).entry).toMatchObject({ state: 'judging', score: 34 });
  expect(await ann.api.medal.review.query({ id: attempt.id })).toBeNull();
  world.advance(CLAIM_MS);
  expect((await verdict(ann)).lost).toBeGreaterThan(20);
});

test('a club has its own board, and a hidden Medal is on none', async () => {
  const { code, players } = await world.lobby(2);
  const [ann, bob] = players as [Client, Client];
  const [{ attempt }] = [await finish(ann, 20), await finish(bob, 1)];
  await Promise.all([verdict(ann), verdict(bob)]);
  const placesIn = async (kind: 'day' | 'week') =>
    (await bob.api.medal.leaderboard.query({ room: code, kind })).me;
  for (const kind of ['day', 'week'] as const) {
    expect(await placesIn(kind)).toMatchObject({ place: 2, of: 2 });
  }

  await carryOut(
    world.server.db,
    { task: 'act', kind: 'result', id: attempt.id, undo: false },
    world.now,
  );
  expect([await placesIn('day'), await placesIn('week')]).toMatchObject([{ of: 1 }, { of: 1 }]);
  expect(await streakOf(ann)).toBe(0);
  await carryOut(
    world.server.db,
    { task: 'act', kind: 'result', id: attempt.id, undo: true },
    world.now,
  );
  expect([await placesIn('day'), await streakOf(ann)]).toMatchObject([{ of: 2 }, 1]);
});

test('a merge keeps the Medal that was begun first, and a deletion takes it off the board', async () => {
  const [guest, own] = (await guests(2)) as [Client, Client];
  const first = await finish(guest, 1);
  world.advance(1000);
  await finish(own);
  const [{ lost }] = [await verdict(guest), await verdict(own)];
  const { players } = await own.api.medal.leaderboard.query({});
  const { lifecycle } = world.server.services;
  expect(await lifecycle.clashes(guest.player.id, own.player.id)).toMatchObject([
    { contest: 'medal', counts: 'guest' },
  ]);

  await lifecycle.merge(guest.player.id, own.player.id);
  const board = await own.api.medal.leaderboard.query({});
  expect(board).toMatchObject({ players: players - 1, me: { lost, replayId: first.attempt.id } });
  expect(await json(await lifecycle.export(own.player.id))).toMatchObject({
    medals: [{ lost, score: 34 }],
    attempts: [{ contest: 'medal', place: board.me!.place }, { superseded: true }],
  });
  await lifecycle.erase(own.player.id);
  expect((await world.stranger().api.medal.leaderboard.query({})).players).toBe(players - 2);
  expect(await holes.wrongRankCounts()).toEqual([]);
});

describe('over several days', () => {
  test('the close judges a Medal that was left, and passes over one that was only looked at', async () => {
    await nextDay();
    const day = dayOf(world.now);
    const [left, looked, late, absent] = (await guests(4)) as [Client, Client, Client, Client];
    await left.play((await begin(left)).attempt, 'd');
    await begin(looked);
    const { attempt, line } = await begin(late);

    await nextDay(10 * MINUTE);
    expect(await refusalOf(absent.api.medal.start.mutate({ day }))).toBe('409 day-closed');
    expect(await late.api.medal.get.query({})).toMatchObject({ late: true, entry: null });
    expect((await late.api.medal.start.mutate({ day })).id).toBe(attempt.id);
    await late.play(attempt, line);

    world.advance(20 * MINUTE);
    expect((await verdict(left, day)).lost).toBeGreaterThan(20);
    await verdict(late, day);
    expect((await looked.api.medal.get.query({ day })).entry!.state).toBe('unplayed');
    const { rows, final } = await absent.api.medal.leaderboard.query({ day });
    expect([rows.length, final, rows[0]!.replayId]).toEqual([2, true, attempt.id]);
    expect(await Promise.all([left, looked, late].map(streakOf))).toEqual([1, 0, 1]);
  });

  test('Medals and holes keep one streak, and the third Medal gives a handicap', async () => {
    const [ann] = (await guests(1)) as [Client];
    const playerId = ann.player.id;
    const lost = [];
    for (const plays of [30, 'a hole', 20, 10] as const) {
      await nextDay();
      expect((await ann.api.medal.handicap.query({ playerId })).handicap).toBeNull();
      if (plays === 'a hole') await holes.score(ann, 1, 30);
      else lost.push(await finish(ann, plays).then(async () => (await verdict(ann)).lost));
    }
    const { handicap, trend } = await ann.api.medal.handicap.query({ playerId });
    expect(handicap).toBeCloseTo(lost.reduce((sum, one) => sum + one) / 3, 1);
    expect(trend.map((one) => one.lost)).toEqual(lost.toReversed());
    expect(await verdict(ann)).toMatchObject({ handicap, streak: 4 });
    expect((await ann.api.daily.leaderboard.query({ kind: 'streaks' })).me!.score).toBe(4);

    await nextDay();
    await ann.play((await begin(ann)).attempt, 'd');
    await nextDay(10 * MINUTE);
    expect(await streakOf(ann)).toBe(4);
  });

  test('tomorrow’s layout is chosen the afternoon before, and shown to nobody', async () => {
    const { api } = world.stranger();
    await api.medal.leaderboard.query({});
    world.advance(13 * 60 * MINUTE);
    const day = addDays(dayOf(world.now), 1);
    await vi.waitUntil(() => world.server.db.medal.findUnique({ where: { day } }), SOLVING);
    expect(await refusalOf(api.medal.leaderboard.query({ day }))).toBe('404 unknown-day');
  });
});
