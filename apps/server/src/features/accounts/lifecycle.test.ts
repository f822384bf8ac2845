import { type ClashView, RACE_TIMES } from '@under-par/protocol';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { MINUTE, useHoles } from '../../testing/holes';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { tee, score, next, wrongRankCounts } = useHoles(world);
let accounts = 0;

type Join = (askFirst?: boolean) => Promise<unknown>;
type Way = (guest: Client, owner: Client) => Promise<Join>;

async function register({ api }: Client) {
  const credentials = { username: `golfer.${++accounts}`, password: 'correct horse' };
  return { ...credentials, ...(await api.account.register.mutate(credentials)) };
}

/** Each way in which a guest is merged into another player. */
const WAYS = {
  async 'signing in'({ api }, owner) {
    const account = await register(owner);
    return (askFirst) => api.account.signIn.mutate({ ...account, askFirst });
  },
  async recovering({ api }, owner) {
    const account = await register(owner);
    return (askFirst) => api.account.recover.mutate({ ...account, askFirst });
  },
  async 'a code'({ api }, owner) {
    const { code } = await owner.api.account.offer.mutate({});
    return (askFirst) => api.account.accept.mutate({ code, askFirst });
  },
} satisfies Record<string, Way>;

async function signIn(guest: Client, owner: Client, askFirst?: boolean) {
  const join = await WAYS['signing in'](guest, owner);
  return join(askFirst);
}

const pair = async () => [await world.guest(), await world.guest()] as const;
const streakOf = async ({ api }: Client) => (await api.daily.round.query({})).streak.current;
const told = (clashes: Partial<ClashView>[]) => ({ data: { refusal: 'both-played', clashes } });

async function beginChallenge({ api }: Client, id: string) {
  await api.challenge.start.mutate({ id });
  world.advance(RACE_TIMES.countdownMs);
  return (await api.challenge.get.query({ id })).attempt!;
}

beforeEach(() => next('day'));
afterEach(async () => expect(await wrongRankCounts()).toEqual([]));

describe.each<[string, Way]>(Object.entries(WAYS))('by %s,', (_name, way) => {
  test('a hole that was only opened leaves the result, its closed board and the streak', async () => {
    const [laptop, phone] = await pair();
    await score(phone, 1, 34);
    await next('day');
    await tee(laptop, 1);
    world.advance(MINUTE);
    const { day, perfect } = await score(phone, 1, 'perfect');
    await next('day');
    await score(phone, 1, 34);

    const join = await way(laptop, phone);
    await join(true);
    expect((await laptop.api.daily.leaderboard.query({ day, hole: 1 })).rows).toMatchObject([
      { playerId: phone.player.id, score: perfect },
    ]);
    expect(await streakOf(laptop)).toBe(3);
  });

  test('a browser that asks is told first of a hole that both played, and can back out', async () => {
    const [laptop, phone] = await pair();
    const { day } = await score(laptop, 2, 33);
    world.advance(MINUTE);
    await score(phone, 2, 30);
    const join = await way(laptop, phone);

    await expect(join(true)).rejects.toMatchObject(
      told([{ contest: 'hole', day, hole: 2, guestScore: 33, playerScore: 30, counts: 'guest' }]),
    );
    expect(await laptop.api.player.me.query()).toEqual(laptop.player);
    expect((await phone.api.daily.leaderboard.query({ hole: 2 })).players).toBe(2);

    await join();
    expect((await laptop.api.daily.leaderboard.query({ hole: 2 })).rows).toMatchObject([
      { playerId: phone.player.id, score: 33 },
    ]);
  });
});

test("a guest's holes come along, and of two that were played the earlier counts", async () => {
  const [guest, account] = await pair();
  const rival = await world.guest();
  await score(guest, 3, 32);
  await next('day');
  await score(guest, 1, 34);
  await score(account, 2, 33);
  await tee(account, 5);
  world.advance(MINUTE);
  await score(account, 1, 'perfect');
  const later = await score(guest, 2, 30);
  await score(guest, 4, 31);
  await score(guest, 5, 34);
  await score(rival, 2, 32);

  await signIn(guest, account);
  const { daily, player } = guest.api;
  const { rows, players } = await daily.leaderboard.query({});
  expect(players).toBe(2);
  expect(rows[0]).toMatchObject({ playerId: account.player.id, score: 34 + 33 + 31 + 34 });
  expect((await rival.api.daily.leaderboard.query({ hole: 2 })).me).toMatchObject({
    place: 1,
    of: 2,
  });
  expect((await daily.leaderboard.query({ kind: 'perfects' })).me).toBeNull();
  expect(await guest.api.replay.get.query({ id: later.attempt.id })).toMatchObject({ score: 30 });
  expect(await player.profile.query({ playerId: guest.player.id })).toMatchObject({
    id: account.player.id,
    streak: { current: 2 },
    rounds: [{ card: [{ score: 34 }, { score: 33 }, null, { score: 31 }, { score: 34 }] }, {}],
  });
});

test('an earlier hole that is still in play keeps the streak, and stays in play', async () => {
  const [laptop, phone] = await pair();
  const { attempt } = await tee(laptop, 1);
  await laptop.play(attempt, 'd');
  world.advance(MINUTE);
  await score(phone, 1, 30);

  await signIn(laptop, phone);
  expect(await streakOf(laptop)).toBe(1);
  expect(await laptop.api.daily.start.mutate({ hole: 1 })).toMatchObject({
    id: attempt.id,
    final: false,
  });
  expect(await refusalOf(laptop.api.daily.practice.query({ hole: 1 }))).toBe('403 hole-closed');
});

test('a card signed with no move gives way to play, but not to a hole that was only opened', async () => {
  const [laptop, phone] = await pair();
  await score(laptop, 1, 35);
  await tee(laptop, 2);
  world.advance(MINUTE);
  await score(phone, 1, 30);
  await score(phone, 2, 35);

  await signIn(laptop, phone, true);
  const { holes } = await laptop.api.daily.round.query({});
  expect(holes.slice(0, 2).map(({ entry }) => entry?.posted)).toEqual([30, 35]);
});

test('a challenge that ran out untouched gives way to one that was played', async () => {
  const [laptop, phone] = await pair();
  const { id } = await laptop.api.challenge.create.mutate({ level: 'easy', capSeconds: 10 });
  await beginChallenge(laptop, id);
  world.advance(MINUTE);
  const played = await phone.play(await beginChallenge(phone, id), 'd');

  await signIn(laptop, phone, true);
  expect(await laptop.api.challenge.get.query({ id })).toMatchObject({
    players: 1,
    attempt: { id: played.id, final: false },
  });
});

test('a seat with no action gives way to one that was played', async () => {
  const { players, racers, code } = await world.race(2);
  const played = await racers[1]!.play('d');

  await signIn(players[0]!, players[1]!, true);
  expect((await players[0]!.api.room.get.query({ code })).attempt).toMatchObject({
    id: played.id,
    final: false,
  });
});

test('a browser is told of a race and a challenge that both played', async () => {
  const { players, racers, line, perfect } = await world.race(2);
  const [laptop, phone] = [players[0]!, players[1]!];
  await racers[0]!.play('d');
  await racers[1]!.play(line);
  const { id } = await laptop.api.challenge.create.mutate({ level: 'easy' });
  for (const client of [laptop, phone]) await client.play(await beginChallenge(client, id), 'd');

  await expect(signIn(laptop, phone, true)).rejects.toMatchObject(
    told([
      { contest: 'race', hole: null, guestScore: 35, playerScore: perfect, counts: 'player' },
      { contest: 'challenge', counts: 'guest' },
    ]),
  );
});
