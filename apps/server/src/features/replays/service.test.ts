import { makeBoard } from '@under-par/engine';
import { RACE_TIMES, REPLAY_LIMITS } from '@under-par/protocol';
import { beforeEach, describe, expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { useHoles } from '../../testing/holes';
import { cardsIn, scout, upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { tee, score, next } = useHoles(world);

beforeEach(async () => {
  await next('day');
  await next('day');
});

const OPEN = 'not refused';
const CLOSED = '403 replay-closed';
const UNKNOWN = '404 unknown-replay';

/** How each way in answers: the procedures that name the replay, and the lists that may hold it. */
async function waysIn({ api }: Client, id: string, playerId: string) {
  const lists = await Promise.all(
    [{}, { order: 'best' } as const, { playerId }].map((input) => api.replay.browse.query(input)),
  );
  return {
    answers: await Promise.all(
      [api.replay.get, api.replay.summary, api.replay.rivals].map((it) =>
        refusalOf(it.query({ id })),
      ),
    ),
    listed: lists.map(({ rows }) => rows.some((row) => row.id === id)),
  };
}
const all = (answer: string) => ({
  answers: [answer, answer, answer],
  listed: Array<boolean>(3).fill(answer === OPEN),
});

describe('the access rule', () => {
  test('opens a hole to those who have finished it, and to all at the close', async () => {
    const [ace, rival, stranger] = [await world.guest(), await world.guest(), world.stranger()];
    const { attempt, day } = await score(ace, 1, 'perfect');
    const expectFor = async (client: Client, answer: string) => {
      expect(await waysIn(client, attempt.id, ace.player.id)).toEqual(all(answer));
      expect(await refusalOf(client.api.replay.forks.query({ day, hole: 1 }))).toBe(answer);
    };
    await expectFor(ace, OPEN);
    await expectFor(stranger, CLOSED);

    await score(rival, 2, 30);
    await expectFor(rival, CLOSED);
    const playing = await tee(rival, 1);
    await rival.play(playing.attempt, upToPlay(playing.line, 1));
    await expectFor(rival, CLOSED);
    expect(cardsIn(stranger.received.join())).toEqual(new Set());
    // An attempt in play is closed even to those who have finished.
    expect(await waysIn(ace, playing.attempt.id, rival.player.id)).toEqual(all(CLOSED));
    expect(await ace.api.replay.rivals.query({ id: attempt.id })).toEqual([]);

    await rival.api.daily.sign.mutate({ attemptId: playing.attempt.id });
    await expectFor(rival, OPEN);
    expect(await ace.api.replay.rivals.query({ id: attempt.id })).toMatchObject([
      { id: playing.attempt.id, score: 34 },
    ]);

    await next('day', 29 * 60_000);
    await expectFor(stranger, CLOSED);
    world.advance(60_000);
    await expectFor(stranger, OPEN);
  });

  test('opens a race and its story when it ends, not when one racer does', async () => {
    const { racers, line, raceId, room } = await world.race(2);
    const [winner, loser] = racers;
    const stranger = world.stranger();
    await loser!.play(upToPlay(line, 2));
    await winner!.play(line);
    const expectFor = async (client: Client, answer: string) => {
      expect(await waysIn(client, winner!.attempt.id, winner!.client.player.id)).toEqual(
        all(answer),
      );
      expect(await refusalOf(client.api.replay.story.query({ raceId }))).toBe(answer);
    };
    for (const client of [winner!.client, loser!.client, stranger]) await expectFor(client, CLOSED);

    world.advance(60_000);
    await room();
    await expectFor(stranger, OPEN);
    expect((await stranger.api.replay.story.query({ raceId })).racers).toMatchObject([
      { id: winner!.attempt.id, place: 1, actions: line },
      { id: loser!.attempt.id, place: 2, actions: upToPlay(line, 2) },
    ]);
  });

  test('opens a challenge to those who have finished it, and to all at its close', async () => {
    const [maker, friend, stranger] = [await world.guest(), await world.guest(), world.stranger()];
    const { id } = await maker.api.challenge.create.mutate({ level: 'easy', capSeconds: 60 });
    async function begin(client: Client, plays: number) {
      await client.api.challenge.start.mutate({ id });
      world.advance(RACE_TIMES.countdownMs);
      const dealt = (await client.api.challenge.get.query({ id })).attempt!;
      const { attempt, line } = await scout(client, dealt);
      return client.play(attempt, upToPlay(line, plays));
    }
    const made = await begin(maker, 2);
    const expectFor = async (client: Client, answer: string) =>
      expect(await waysIn(client, made.id, maker.player.id)).toEqual(all(answer));
    await expectFor(maker, CLOSED);
    await maker.api.attempt.resign.mutate({ attemptId: made.id });
    await expectFor(maker, OPEN);
    await expectFor(friend, CLOSED);

    const playing = await begin(friend, 1);
    await expectFor(friend, CLOSED);
    expect(await waysIn(maker, playing.id, friend.player.id)).toEqual(all(CLOSED));
    expect(await maker.api.replay.rivals.query({ id: made.id })).toEqual([]);
    await friend.api.attempt.resign.mutate({ attemptId: playing.id });
    await expectFor(friend, OPEN);

    // Someone who begins at the last moment still has a whole cap to play.
    world.advance((await maker.api.challenge.get.query({ id })).closesInMs!);
    await expectFor(stranger, CLOSED);
    expect(cardsIn(stranger.received.join())).toEqual(new Set());
    world.advance(RACE_TIMES.countdownMs + 60_000);
    // By now it is too old for the best of the day.
    const opened = { ...all(OPEN), listed: [true, false, true] };
    expect(await waysIn(stranger, made.id, maker.player.id)).toEqual(opened);
  });

  test('treats a hidden replay as unknown', async () => {
    const { racers, line, raceId } = await world.race(1);
    const { client, attempt, play } = racers[0]!;
    await play(line);
    await world.server.db.attempt.update({ where: { id: attempt.id }, data: { hidden: true } });
    expect(await waysIn(client, attempt.id, client.player.id)).toEqual(all(UNKNOWN));
    expect(await refusalOf(client.api.replay.story.query({ raceId }))).toBe(UNKNOWN);
  });

  test('knows of no other replays', async () => {
    const stranger = world.stranger();
    expect(await waysIn(stranger, 'nothing', 'nobody')).toEqual(all(UNKNOWN));
    const { replay } = stranger.api;
    expect(await refusalOf(replay.story.query({ raceId: 'nothing' }))).toBe(UNKNOWN);
    expect(await refusalOf(replay.forks.query({ day: '2001-01-01', hole: 1 }))).toBe(UNKNOWN);
    expect(await refusalOf(replay.forks.query({ day: 'today', hole: 1 }))).toBe('400 bad-input');
  });
});

test('a story keeps the place of a winner who has deleted their account', async () => {
  const { racers, line, raceId, room } = await world.race(3);
  const { client: winner, play } = racers[0]!;
  await play(line);
  world.advance(RACE_TIMES.lastCallMs);
  await room();
  await winner.api.account.delete.mutate({});

  const story = await world.stranger().api.replay.story.query({ raceId });
  expect(story.withdrawn).toEqual([{ playerId: winner.player.id, name: '???', place: 1 }]);
  expect(story.racers.map(({ place }) => place)).toEqual([2, 2]);
});

test('a replay has the whole log, its times, and its player’s present name', async () => {
  const player = await world.guest();
  const { attempt, deal, line, perfect, day } = await tee(player, 3);
  world.advance(1500);
  const peeked = await player.play(attempt, 'du');
  world.advance(500);
  await player.play(peeked, line);
  await player.api.player.rename.mutate({ name: '<b>Late</b> Name' });

  expect(await player.api.replay.get.query({ id: attempt.id })).toEqual({
    id: attempt.id,
    contest: 'hole',
    contestId: `${day}/3`,
    playerId: player.player.id,
    name: '<b>Late</b> Name',
    bot: false,
    rules: 'classic',
    level: 'hard',
    number: null,
    perfect,
    score: perfect,
    timeMs: 2000,
    endedAt: `${day}T10:00:02.000Z`,
    board: makeBoard(deal),
    line,
    actions: `du${line}`,
    times: [1500, 1500, ...Array<number>(line.length).fill(2000)],
    helpedAt: null,
    lastedMs: 2000,
  });
});

describe('browsing', () => {
  test('lists the latest first, the best line on each deal, a level or a player', async () => {
    const [one, other] = [await world.guest(), await world.guest()];
    const ids: string[] = [];
    for (const [client, hole, result] of [
      [one, 1, 'perfect'],
      [other, 1, 20],
      [one, 2, 10],
      [other, 4, 'perfect'],
    ] as const) {
      world.advance(1000);
      ids.push((await score(client, hole, result)).attempt.id);
    }
    const { attempt } = await tee(one, 5);
    await one.api.daily.sign.mutate({ attemptId: attempt.id });
    await next('day', 30 * 60_000);

    const { browse } = world.stranger().api.replay;
    const list = async (input: Parameters<typeof browse.query>[0]) =>
      (await browse.query(input)).rows.map(({ id }) => ids.indexOf(id));
    expect((await list({})).slice(0, 4)).toEqual([3, 2, 1, 0]);
    expect(await list({ order: 'best' })).toEqual([3, 0, 2]);
    expect(await list({ order: 'best', level: 'easy' })).toEqual([0]);
    expect((await list({ level: 'easy' })).slice(0, 2)).toEqual([1, 0]);
    expect(await list({ playerId: one.player.id })).toEqual([2, 0]);
  });

  test('merges races with holes, and takes each race’s best line of the last 24 hours', async () => {
    const ids: string[] = [];
    for (const plays of [3, 1]) {
      const { racers, line, room } = await world.race(2);
      await racers[0]!.play(upToPlay(line, plays));
      await racers[1]!.play(upToPlay(line, plays + 1));
      world.advance(RACE_TIMES.defaultCapSeconds * 1000);
      await room();
      ids.push(...racers.map(({ attempt }) => attempt.id));
    }
    const player = await world.guest();
    world.advance(1000);
    ids.push((await score(player, 1, 'perfect')).attempt.id);
    const list = async ({ api }: Client, order: 'best' | 'recent') =>
      (await api.replay.browse.query({ order })).rows
        .map(({ id }) => ids.indexOf(id))
        .filter((index) => index >= 0);
    const bestOfRaces = async () =>
      (await list(world.stranger(), 'best')).filter((it) => it < 4).sort();

    // A race's attempts end together, so only the races are in a known order.
    const races = (indexes: number[]) => indexes.map((index) => index >> 1);
    expect(races(await list(player, 'recent'))).toEqual([2, 1, 1, 0, 0]);
    expect(races(await list(world.stranger(), 'recent'))).toEqual([1, 1, 0, 0]);
    expect((await list(player, 'best'))[0]).toBe(4);
    expect(await bestOfRaces()).toEqual([1, 3]);

    await world.server.db.attempt.update({ where: { id: ids[3]! }, data: { hidden: true } });
    expect(await bestOfRaces()).toEqual([1, 2]);
    world.advance(86_400_000 - 60_000);
    expect(await bestOfRaces()).toEqual([2]);
    world.advance(60_000);
    expect(await bestOfRaces()).toEqual([]);
  });

  test('goes page by page', async () => {
    const { api, player } = await world.guest();
    const count = REPLAY_LIMITS.rowsInPage + 1;
    for (let time = 0; time < count; time++) {
      await api.replay.share.mutate({ mode: 'wrap', number: 1, actions: 'd', times: [time] });
    }
    const [first, second] = await Promise.all(
      [1, 2].map((page) => api.replay.browse.query({ playerId: player.id, page })),
    );
    expect([first!.more, second!.more]).toEqual([true, false]);
    expect(new Set([...first!.rows, ...second!.rows].map(({ id }) => id)).size).toBe(count);
  });
});
