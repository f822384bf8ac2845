import { parseBoard, unwrap } from '@under-par/engine';
import { type CreateChallengeInput, RACE_TIMES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { cardsIn, perfectLine, upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();

async function challenge(settings: Partial<CreateChallengeInput> = {}) {
  const maker = await world.guest();
  const { id } = await maker.api.challenge.create.mutate({ level: 'easy', ...settings });
  const { db } = world.server;
  const { dealId } = await db.challenge.findUniqueOrThrow({ where: { id } });
  const row = await db.deal.findUniqueOrThrow({ where: { id: dealId } });
  const line = perfectLine('wrap', unwrap(parseBoard(row.board)));
  const view = (client: Client) => client.api.challenge.get.query({ id });
  async function go(client: Client) {
    await client.api.challenge.start.mutate({ id });
    world.advance(RACE_TIMES.countdownMs);
    return (await view(client)).attempt!;
  }
  return { id, maker, line, view, go };
}

test('each friend gets one attempt, with the cards hidden until their own "go"', async () => {
  const { id, maker, line, view, go } = await challenge();
  const made = await maker.play(await go(maker), line);
  const friend = await world.guest();
  expect(await view(friend)).toMatchObject({ begun: false, perfect: null, rows: [{ place: 1 }] });
  expect(await refusalOf(friend.api.challenge.ghosts.query({ id }))).toBe('403 not-begun');

  const starts = await Promise.all([1, 2, 3].map(() => friend.api.challenge.start.mutate({ id })));
  expect(starts).toMatchObject(Array(3).fill({ startsInMs: 4000, attempt: null, players: 2 }));
  await friend.api.challenge.ghosts.query({ id });
  expect(cardsIn(friend.received.join())).toEqual(new Set());

  const attempt = await go(friend);
  expect(attempt).toMatchObject({ columns: made.columns, seen: [] });
  await friend.api.attempt.resign.mutate({ attemptId: attempt.id });
  expect(await go(friend)).toMatchObject({ id: attempt.id, final: true });
});

test('the earlier attempts are ghosts, at their recorded pace', async () => {
  const { id, maker, line, go } = await challenge();
  const opening = upToPlay(line, 4);
  const fresh = await go(maker);
  world.advance(3000);
  const begun = await maker.play(fresh, opening);
  world.advance(2000);
  const undone = await maker.play(begun, 'u');
  world.advance(5000);
  const { best } = await maker.play(undone, line.slice(opening.length - 1));

  const [friend, later] = [await world.guest(), await world.guest()];
  await go(friend);
  await later.play(await go(later), line);
  await go(later);
  const pace = [
    [3000, 31, 31],
    [5000, 32, 31],
    [10_000, 0, best],
  ];
  expect((await friend.api.challenge.ghosts.query({ id }))[0]).toEqual({
    playerId: maker.player.id,
    name: maker.player.name,
    best,
    timeMs: 10_000,
    pace,
  });
  expect(await maker.api.challenge.ghosts.query({ id })).toEqual([]);
});

test('its board ranks by its format, and counts an attempt that ran out of time', async () => {
  const { maker, line, view, go } = await challenge({ format: 'stroke', capSeconds: 60 });
  const players = [maker, await world.guest(), await world.guest()];
  for (const [index, plays] of [3, 7, 7].entries()) {
    await players[index]!.play(await go(players[index]!), upToPlay(line, plays));
  }
  expect(await view(maker)).toMatchObject({ rows: [], timedOut: false });
  world.advance(60_000);
  expect((await view(maker)).timedOut).toBe(true);
  expect((await view(maker)).rows).toMatchObject([
    { place: 1, best: 28 },
    { place: 1, best: 28 },
    { place: 3, best: 32, playerId: maker.player.id },
  ]);
});

test('replays open to whoever has finished, and to all once the last attempt must have', async () => {
  const { id, maker, line, view, go } = await challenge({ capSeconds: 60 });
  const made = await maker.play(await go(maker), line);
  const [friend, stranger] = [await world.guest(), await world.guest()];
  const replay = (client: Client) => refusalOf(client.api.replay.get.query({ id: made.id }));

  world.advance((await view(friend)).closesInMs! - 1);
  const attempt = await go(friend);
  expect((await view(friend)).rows).toMatchObject([{ replayId: null }]);
  expect([await replay(friend), await replay(stranger)]).toEqual(
    Array(2).fill('403 replay-closed'),
  );
  expect(await refusalOf(stranger.api.challenge.start.mutate({ id }))).toBe(
    '409 challenge-expired',
  );

  await friend.play(attempt, line);
  expect((await view(friend)).rows.map((row) => row.replayId)).toContain(made.id);
  expect([await replay(friend), await replay(stranger)]).toEqual([
    'not refused',
    '403 replay-closed',
  ]);
  world.advance(60_001);
  expect(await replay(stranger)).toBe('not refused');
});

test('a member can post it to a room, where it waits for the others', async () => {
  const { id, maker, go } = await challenge();
  const { host, code } = await world.lobby(1);
  const post = () => maker.api.challenge.post.mutate({ id, code });
  expect(await refusalOf(post())).toBe('403 not-member');
  await maker.api.room.join.mutate({ code });
  await Promise.all([post(), post()]);
  world.advance(1);
  const direct = await host.api.challenge.create.mutate({ level: 'hard', code });
  expect(await host.api.club.mine.query()).toMatchObject([{ challenges: 2 }]);
  await go(host);
  expect((await host.api.club.get.query({ code })).challenges).toMatchObject([
    { id: direct.id, begun: false },
    { id, begun: true, players: 1, makerName: maker.player.name },
  ]);
  expect(await host.api.challenge.mine.query()).toHaveLength(2);

  world.advance(RACE_TIMES.challengeMs);
  expect(await refusalOf(post())).toBe('409 challenge-expired');
  expect(await host.api.club.mine.query()).toMatchObject([{ challenges: 0 }]);
});

test('an unknown challenge is refused', async () => {
  const { challenge } = (await world.guest()).api;
  const id = 'nothing';
  const calls = [
    challenge.get.query({ id }),
    challenge.start.mutate({ id }),
    challenge.ghosts.query({ id }),
  ];
  expect(await Promise.all(calls.map(refusalOf))).toEqual(Array(3).fill('404 unknown-challenge'));
});

test('a challenge that is sent to a player is in their list, one at a time from each sender', async () => {
  const [ann, bob] = [await world.guest(), await world.guest()];
  const send = (inviteeId: string) => ann.api.challenge.create.mutate({ level: 'easy', inviteeId });
  const [{ id, invitee }, again] = await Promise.all([send(bob.player.id), send(bob.player.id)]);
  expect([invitee?.name, again.id]).toEqual([bob.player.name, id]);
  expect(await bob.api.challenge.mine.query()).toMatchObject([{ id, begun: false }]);

  await bob.api.challenge.start.mutate({ id });
  expect((await send(bob.player.id)).id).not.toBe(id);
  expect(await refusalOf(send('nobody'))).toBe('404 unknown-player');
});
