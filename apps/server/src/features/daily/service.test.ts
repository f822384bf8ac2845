import {
  isStuck,
  LEVELS,
  legalMoves,
  play,
  RULES_OF_LEVEL,
  scoreOf,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { addDays } from '@under-par/protocol';
import { beforeEach, describe, expect, test } from 'vitest';

import { refusalOf } from '../../testing/client';
import { DAY, MINUTE, useHoles } from '../../testing/holes';
import { cardsIn, upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { tee, score, next } = useHoles(world);

beforeEach(() => next('day'));

test('a round is five vetted holes, made once however many ask at the same moment', async () => {
  const onPostgres = world.storage.variables.DATABASE_URL !== '';
  const other = onPostgres ? await world.launch() : world.server;
  const guests = await Promise.all([1, 2, 3, 4].map(() => world.guest()));
  const clients = guests.map((guest, index) =>
    world.keep(guest.again(index % 2 ? other.url : undefined)),
  );
  const attempts = await Promise.all(
    [...clients, ...clients].map((client) => client.api.daily.start.mutate({ hole: 2 })),
  );
  if (onPostgres) await other.stop();

  expect(new Set(attempts.map(({ columns }) => JSON.stringify(columns))).size).toBe(1);
  expect(new Set(attempts.map(({ id }) => id)).size).toBe(4);
  const { day, number, holes } = await guests[0]!.api.daily.round.query({});
  expect(number).toBe(2);
  expect(holes.map(({ level }) => level)).toEqual(LEVELS);
  expect(holes.every(({ perfect }) => perfect <= -1)).toBe(true);
  expect(attempts[0]!.rules).toBe(RULES_OF_LEVEL.medium);
  expect(await world.server.db.hole.count({ where: { day } })).toBe(5);
});

test('an attempt resumes on another device, and never restarts', async () => {
  const guest = await world.guest();
  const { attempt, line } = await tee(guest, 4);
  const played = await guest.play(attempt, upToPlay(line, 6));
  expect(await guest.again().api.daily.start.mutate({ hole: 4 })).toEqual(played);

  const signed = await guest.api.daily.sign.mutate({ attemptId: attempt.id });
  expect(signed).toEqual({ ...played, final: true });
  expect(await guest.api.daily.start.mutate({ hole: 4 })).toEqual(signed);
  expect(await guest.act(signed, 'u')).toMatchObject({ ok: false, code: 'attempt-final' });
});

test('a result is posted when a line ends, improves, and is final at perfect', async () => {
  const guest = await world.guest();
  const { attempt, deal, line, perfect } = await tee(guest, 5);
  const me = async () => (await guest.api.daily.leaderboard.query({ hole: 5 })).me;
  let stuck = startPosition(attempt.rules, deal);
  while (!isStuck(stuck)) stuck = unwrap(play(stuck, legalMoves(stuck).at(-1)!));

  let now = await guest.play(attempt, stuck.line.slice(0, -1));
  expect(await me()).toBeNull();
  // The line ends in the middle of a batch.
  const answer = await guest.act(now, `${stuck.line.slice(-1)}u`);
  expect(await me()).toMatchObject({ place: 1, score: scoreOf(stuck), replayId: null });

  now = await guest.play(answer.attempt!, 'u'.repeat(stuck.line.length - 1) + line);
  expect(now).toMatchObject({ final: true, best: perfect });
  expect(await me()).toMatchObject({ score: perfect, replayId: attempt.id });
  const clean = await guest.api.daily.leaderboard.query({ hole: 5, clean: true });
  expect(clean.me?.score).toBe(scoreOf(stuck));
});

test('clearing short of perfect leaves the attempt open', async () => {
  const guest = await world.guest();
  const { attempt, line, perfect } = await tee(guest, 1);
  // Whether a deal can be cleared a stroke worse is chance, so the goal is moved out of reach.
  await world.server.db.attempt.update({ where: { id: attempt.id }, data: { goal: perfect - 1 } });
  const cleared = await guest.play(attempt, line);
  expect(cleared.final).toBe(false);
  expect(await guest.play(cleared, 'uu')).toMatchObject({ best: perfect, final: false });
  const { holes } = await guest.api.daily.round.query({});
  expect(holes[0]!.entry).toMatchObject({ posted: perfect, final: false });
});

test('replays and practice open with your own card, and to all at the close', async () => {
  const [first, second, stranger] = [await world.guest(), await world.guest(), world.stranger()];
  const { attempt, day, deal } = await score(first, 3, 'perfect');
  const ways = (client: typeof first) =>
    Promise.all([
      refusalOf(client.api.replay.get.query({ id: attempt.id })),
      refusalOf(client.api.daily.practice.query({ day, hole: 3 })),
      client.api.daily.leaderboard.query({ day, hole: 3 }).then(({ rows }) => rows[0]!.replayId),
      client.api.daily.leaderboard
        .query({ day })
        .then(
          ({ rows }) => rows.find((row) => row.playerId === first.player.id)!.card![2]!.replayId,
        ),
    ]);
  const closed = ['403 replay-closed', '403 hole-closed', null, null];
  const open = ['not refused', 'not refused', attempt.id, attempt.id];

  await score(second, 1, 34);
  const own = await second.api.daily.start.mutate({ hole: 3 });
  second.received.length = 0;
  await second.api.daily.round.query({});
  expect(await ways(second)).toEqual(closed);
  expect(deal.stock.filter((card) => cardsIn(second.received.join(' ')).has(card))).toEqual([]);

  await second.api.daily.sign.mutate({ attemptId: own.id });
  expect(await ways(second)).toEqual(open);
  await next('day', 30 * MINUTE - 1);
  expect(await ways(stranger)).toEqual(closed);
  world.advance(1);
  expect(await ways(stranger)).toEqual(open);
});

describe('at midnight', () => {
  test('an attempt begun at 23:59 counts for its own day', async () => {
    await next('day', DAY - MINUTE);
    const guest = await world.guest();
    const { attempt, line, day, perfect } = await tee(guest, 1);
    world.advance(10 * MINUTE);

    expect(await guest.api.daily.start.mutate({ day, hole: 1 })).toEqual(attempt);
    expect(await refusalOf(guest.api.daily.start.mutate({ day, hole: 2 }))).toBe('409 day-closed');
    await guest.play(attempt, line);
    expect((await guest.api.daily.leaderboard.query({ day })).me?.score).toBe(perfect);
    expect(await guest.api.daily.leaderboard.query({})).toMatchObject({
      day: addDays(day, 1),
      rows: [],
    });
    expect((await guest.api.daily.start.mutate({ hole: 1 })).id).not.toBe(attempt.id);
  });

  test('the close posts what was left in mid-line, and nothing for a deal only looked at', async () => {
    const [walker, looker] = [await world.guest(), await world.guest()];
    const { attempt, line, day } = await tee(walker, 2);
    const left = await walker.play(attempt, upToPlay(line, 3));
    await tee(looker, 2);
    await next('day', 30 * MINUTE);

    expect(await walker.act(left, 'u')).toMatchObject({ ok: false, code: 'attempt-final' });
    const { rows } = await looker.api.daily.leaderboard.query({ day, hole: 2 });
    expect(rows).toMatchObject([{ playerId: walker.player.id, score: 32, replayId: attempt.id }]);
    const round = await walker.api.daily.round.query({ day });
    expect(round).toMatchObject({ closesInMs: null, streak: { current: 1 } });
    expect(round.holes[1]!.entry).toMatchObject({ posted: 32, final: true, expired: true });
    const looked = await looker.api.daily.round.query({ day });
    expect(looked.holes[1]!.entry).toMatchObject({ posted: null, final: true, expired: true });
  });

  test('a card that was signed has not expired', async () => {
    const guest = await world.guest();
    const { day } = await score(guest, 1, 33);
    await next('day', 30 * MINUTE);
    const { holes } = await guest.api.daily.round.query({ day });
    expect(holes[0]!.entry).toMatchObject({ posted: 33, final: true, expired: false });
  });

  test('a streak lives for as long as a hole of yesterday can still keep it', async () => {
    const players = [await world.guest(), await world.guest(), await world.guest()] as const;
    const [walker, looker] = players;
    const streaks = () =>
      Promise.all(players.map(async ({ api }) => (await api.daily.round.query({})).streak.current));
    for (let days = 0; days < 2; days++) {
      for (const player of players) await score(player, 1, 34);
      await next('day');
    }
    const { attempt, line } = await tee(walker, 3);
    await walker.play(attempt, upToPlay(line, 1));
    await tee(looker, 3);

    await next('day', 10 * MINUTE);
    expect(await streaks()).toEqual([2, 2, 0]);
    expect((await walker.api.daily.round.query({})).lateHoles).toEqual([3]);
    await score(walker, 1, 34);
    expect((await walker.api.daily.round.query({})).streak).toEqual({ current: 3, longest: 3 });

    world.advance(20 * MINUTE);
    expect(await streaks()).toEqual([4, 0, 0]);
    expect((await walker.api.daily.round.query({})).lateHoles).toEqual([]);
  });
});

test('a day that nobody visited still has its round, and the calendar has yours', async () => {
  const guest = await world.guest();
  const { day } = await score(guest, 1, 30);
  const { number } = await guest.api.daily.round.query({});
  world.advance(3 * DAY);

  const skipped = await guest.api.daily.round.query({ day: addDays(day, 1) });
  expect(skipped).toMatchObject({
    number: number + 1,
    closesInMs: null,
    streak: { current: 0, longest: 1 },
  });
  const calendar = await guest.api.daily.calendar.query({ month: day.slice(0, 7) });
  expect(calendar).toMatchObject({ first: '2030-06-12', played: [{ day, holes: 1, total: 30 }] });
});

test('bad days and holes are refused by name', async () => {
  const { api } = await world.guest();
  const { today } = await api.daily.round.query({});
  for (const day of [addDays(today, 1), '2030-02-30', '12/06/2030', '']) {
    expect(await refusalOf(api.daily.round.query({ day }))).toBe('404 unknown-day');
    expect(await refusalOf(api.daily.leaderboard.query({ day }))).toBe('404 unknown-day');
    expect(await refusalOf(api.daily.start.mutate({ day, hole: 1 }))).toBe('404 unknown-day');
    expect(await refusalOf(api.daily.practice.query({ day, hole: 1 }))).toBe('404 unknown-day');
  }
  expect(await refusalOf(api.daily.round.query({ day: '2030-06-11' }))).toBe('404 unknown-day');
  expect(await refusalOf(api.daily.calendar.query({ month: '2031-01' }))).toBe('404 unknown-day');
  for (const hole of [0, 6, 1.5]) {
    expect(await refusalOf(api.daily.start.mutate({ hole }))).toBe('400 unknown-hole');
    expect(await refusalOf(api.daily.leaderboard.query({ hole }))).toBe('400 unknown-hole');
  }
});
