import { LEVELS, makeBoard, RULES_OF_LEVEL } from '@under-par/engine';
import { RACE_TIMES } from '@under-par/protocol';
import { vet } from '@under-par/solver';
import { expect, test, vi } from 'vitest';

import { refusalOf } from '../../testing/client';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();
const patiently = { timeout: 20_000 };

test.each(LEVELS)('%s: everyone gets the same vetted deal', async (level) => {
  const { racers, deal, perfect } = await world.race(2, { level });
  expect(vet(level, deal)?.perfect).toBe(perfect);
  for (const { attempt } of racers) {
    expect(attempt).toMatchObject({ rules: RULES_OF_LEVEL[level], columns: deal.columns });
  }
});

test('the stock of deals is refilled, and a start on an empty one still works', async () => {
  const { db } = world.server;
  const levelsInStock = async () =>
    (await db.deal.groupBy({ by: ['level'], where: { claimedAt: null } })).length;
  await vi.waitFor(async () => expect(await levelsInStock()).toBe(6), patiently);
  await db.deal.deleteMany({ where: { claimedAt: null } });
  expect((await (await world.race(1)).room()).phase).toBe('running');
  await vi.waitFor(async () => expect(await levelsInStock()).toBe(6), patiently);
});

test('the room is told at "go" and at the cap, though nobody asks', async () => {
  const { host, code, room } = await world.lobby(1, { capSeconds: 10 });
  expect(await host.api.room.start.mutate({ code })).toMatchObject({
    phase: 'countdown',
    startsInMs: RACE_TIMES.countdownMs,
    attempt: null,
  });
  await host.watch(code);
  for (const wait of [RACE_TIMES.countdownMs, 10_000]) {
    const told = host.heard('room:changed').length;
    world.advance(wait);
    await vi.waitFor(() => expect(host.heard('room:changed')).toHaveLength(told + 1), patiently);
  }
  expect(await room()).toMatchObject({ phase: 'finished', startsInMs: null, endsInMs: null });
});

test('rivals hear how many cards are left, down to the last', async () => {
  const { racers, line, code, raceId } = await world.race(2);
  const [mover, rival] = [racers[0]!, racers[1]!.client];
  const opening = upToPlay(line, 3);
  const latest = async () => {
    await rival.watch(code);
    return rival.heard('room:progress').at(-1);
  };
  let attempt = await mover.play(opening);
  expect(await latest()).toMatchObject({
    code,
    raceId,
    playerId: mover.client.player.id,
    left: 32,
  });
  attempt = await mover.client.play(attempt, 'u');
  expect(await latest()).toMatchObject({ left: 33, best: 32 });
  await mover.client.play(attempt, line.slice(opening.length - 1));
  expect(await latest()).toMatchObject({ left: 0 });
});

test('the first to clear wins, and leaves the others a minute that is never renewed', async () => {
  const { racers, line, room, perfect } = await world.race(3);
  expect(await racers[2]!.play(line)).toMatchObject({ score: perfect, final: true });
  expect(await room()).toMatchObject({
    phase: 'running',
    endsInMs: 60_000,
    race: { perfect: null },
    seats: [{ place: null }, { place: null }, { place: 1, left: 0 }],
  });
  world.advance(45_000);
  await racers[1]!.play(line);
  expect((await room()).endsInMs).toBe(15_000);
  world.advance(15_000);
  expect(await racers[0]!.client.act(racers[0]!.attempt, 'd')).toMatchObject({
    code: 'attempt-final',
  });
  expect(await room()).toMatchObject({
    phase: 'finished',
    race: { perfect },
    seats: [{ place: 3 }, { place: 2, timeMs: 45_000 }, { place: 1 }],
    tally: [{ playerId: racers[2]!.client.player.id, wins: 1 }, { wins: 0 }, { wins: 0 }],
  });
});

test('a win never lengthens a race', async () => {
  const { racers, line, room } = await world.race(2, { capSeconds: 20 });
  await racers[0]!.play(line);
  expect((await room()).endsInMs).toBe(20_000);
});

test('those who did not clear rank by their best score, then by time', async () => {
  const { racers, line, room } = await world.race(5, { capSeconds: 10 });
  const five = upToPlay(line, 5);
  await racers[3]!.play(five + 'u'.repeat(five.length));
  world.advance(1000);
  await racers[2]!.play(five);
  world.advance(1000);
  await racers[4]!.play(upToPlay(line, 6));
  world.advance(8000);
  expect((await room()).seats.map((seat) => seat.place)).toEqual([4, 4, 3, 2, 1]);
});

test('players who clear in the same instant get different places', async () => {
  const { racers, line, room } = await world.race(6);
  const attempts = await Promise.all(racers.map(({ play }) => play(line.slice(0, -1))));
  await Promise.all(racers.map(({ client }, lane) => client.play(attempts[lane]!, line.slice(-1))));
  const { phase, seats } = await room();
  expect(phase).toBe('finished');
  expect(seats.map((seat) => seat.place).sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('resigning keeps the result, and the race ends when all are final', async () => {
  const { racers, line, room, code } = await world.race(3);
  const { client } = racers[1]!;
  const { id } = await racers[1]!.play(upToPlay(line, 2));
  const resign = () => client.api.attempt.resign.mutate({ attemptId: id });
  expect(await resign()).toMatchObject({ final: true, best: 33 });
  expect(await resign()).toMatchObject({ final: true, best: 33 });
  await racers[2]!.client.api.room.leave.mutate({ code });
  expect((await room()).phase).toBe('running');
  await racers[0]!.play(line);
  expect(await room()).toMatchObject({
    phase: 'finished',
    seats: [{ place: 1 }, { place: 2 }, { place: 3 }],
  });
});

test('a replay opens to anyone when its race ends', async () => {
  const { racers, line, room, deal, perfect } = await world.race(1);
  await racers[0]!.play(`du${line}`);
  const { api } = world.stranger();
  expect(await api.replay.get.query({ id: (await room()).seats[0]!.replayId! })).toMatchObject({
    rules: 'wrap',
    board: makeBoard(deal),
    line,
    actions: `du${line}`,
    score: perfect,
  });
  expect(await refusalOf(api.replay.get.query({ id: 'nothing' }))).toBe('404 unknown-replay');
});

test('players, places and a race under way are all there after a restart', async () => {
  const done = await world.race(2);
  for (const racer of done.racers.toReversed()) await racer.play(done.line);
  const { seats } = await done.room();
  const live = await world.race(1);
  const attempt = await live.racers[0]!.play('ddu');

  await world.restart();

  const { url } = world.server;
  const finished = await done.host.again(url).api.room.get.query({ code: done.code });
  expect(finished.seats).toEqual(seats);
  expect(seats.map((seat) => seat.place)).toEqual([2, 1]);
  const racer = world.keep(live.host.again(url));
  expect(await racer.watch(live.code)).toMatchObject({ room: { phase: 'running', attempt } });
  expect(await racer.play(attempt, `u${live.line}`)).toMatchObject({ final: true });
});
