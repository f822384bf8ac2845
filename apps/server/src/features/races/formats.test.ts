import { RACE_TIMES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import type { Client } from '../../testing/client';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();

const sign = ({ client, attempt }: { client: Client; attempt: { id: string } }) =>
  client.api.attempt.resign.mutate({ attemptId: attempt.id });

test('stroke play goes to the lowest score when all have signed, and ties share a place', async () => {
  const { racers, line, room, perfect } = await world.race(4, { format: 'stroke' });
  expect(await room()).toMatchObject({ race: { perfect }, attempt: { goal: perfect } });
  await racers[0]!.play(upToPlay(line, 5));
  await racers[3]!.play(upToPlay(line, 2));
  world.advance(5000);
  await racers[1]!.play(upToPlay(line, 5));
  expect(await racers[2]!.play(line)).toMatchObject({ final: true });
  expect(await room()).toMatchObject({ phase: 'running', endsInMs: 295_000 });
  for (const racer of racers) await sign(racer);
  const { phase, seats } = await room();
  expect([phase, ...seats.map((seat) => seat.place)]).toEqual(['finished', 2, 2, 1, 4]);
});

test('or when the time is up', async () => {
  const { racers, line, room } = await world.race(2, { format: 'stroke', capSeconds: 10 });
  await racers[1]!.play(upToPlay(line, 1));
  world.advance(10_000);
  expect((await room()).seats.map((seat) => seat.place)).toEqual([2, 1]);
});

test('everyone sees the same places when two clear in the same instant', async () => {
  const { racers, line, code } = await world.race(2);
  const attempts = await Promise.all(racers.map(({ play }) => play(line.slice(0, -1))));
  const seen = await Promise.all(
    racers.map(async ({ client }, lane) => {
      await client.play(attempts[lane]!, line.slice(-1));
      return (await client.api.room.get.query({ code })).seats[lane]!.place;
    }),
  );
  const { seats } = await world.stranger().api.room.get.query({ code });
  expect(seats.map((seat) => seat.place)).toEqual(seen);
  expect(seen.toSorted()).toEqual([1, 2]);
});

test('a match keeps a running scorecard, and the evening a tally', async () => {
  const lobby = await world.lobby(2, { format: 'stroke', matchLength: 3, capSeconds: 10 });
  const [ann, bob] = lobby.players.map(({ player }) => player.id);
  async function raceOf(...plays: number[]) {
    const { racers, line } = await world.start(lobby);
    for (const [lane, racer] of racers.entries()) await racer.play(upToPlay(line, plays[lane]!));
    world.advance(10_000);
    return lobby.room();
  }

  expect(await raceOf(2, 1)).toMatchObject({ race: { leg: 1 }, nextLeg: 2 });
  const late = await world.guest();
  await late.api.room.join.mutate({ code: lobby.code });
  lobby.players.push(late);
  await raceOf(2, 1, 9);
  expect(await raceOf(1, 8, 7)).toMatchObject({
    race: { leg: 3 },
    nextLeg: 1,
    scorecard: [
      { playerId: bob, place: 1, marks: [34, 34, 27], total: 95 },
      { playerId: ann, place: 2, marks: [33, 33, 34], total: 100 },
      { place: 3, marks: [null, 26, 28], total: 54 },
    ],
  });

  const fourth = await raceOf(3, 2, 1);
  expect(fourth.scorecard[0]).toMatchObject({ playerId: ann, marks: [32] });
  expect(fourth.tally[0]).toMatchObject({ playerId: ann, wins: 2, races: 4 });

  world.advance(RACE_TIMES.eveningMs);
  await late.watch(lobby.code);
  expect(await lobby.room()).toMatchObject({ race: { tonight: false }, nextLeg: 1, tally: [] });
  expect((await raceOf(1, 2, 1)).tally[0]).toMatchObject({ playerId: bob, wins: 1, races: 1 });
});

test('a match of sprints adds up places, and a change of format begins a new one', async () => {
  const { racers, line, host, code, room } = await world.race(2, { matchLength: 9 });
  for (const racer of racers.toReversed()) await racer.play(line);
  expect((await room()).scorecard).toMatchObject([{ marks: [1] }, { marks: [2], total: 2 }]);
  expect((await host.api.room.configure.mutate({ code, level: 'hard' })).nextLeg).toBe(2);
  expect((await host.api.room.configure.mutate({ code, format: 'stroke' })).nextLeg).toBe(1);
});
