import { RACE_TIMES } from '@under-par/protocol';
import { describe, expect, test } from 'vitest';

import type { Client } from '../../testing/client';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();

type Way = (host: Client, player: Client, code: string) => Promise<unknown>;

const PUT_OUT: [string, Way][] = [
  [
    'removed by the host',
    ({ api }, { player }, code) => api.room.remove.mutate({ code, playerId: player.id }),
  ],
  [
    'removed by the owner',
    ({ api }, { player }, code) => api.club.remove.mutate({ code, playerId: player.id }),
  ],
  ['deleted', (_, { player }) => world.server.services.lifecycle.erase(player.id)],
];
const WAYS: [string, Way][] = [
  ...PUT_OUT,
  ['gone of their own accord', (_, { api }, code) => api.room.leave.mutate({ code })],
];

describe.each(WAYS)('a player who is %s in mid-race', (_, takeOut) => {
  test.each(['sprint', 'stroke'] as const)('cannot win a %s or its match', async (format) => {
    const { host, racers, line, code, room } = await world.race(2, { format, matchLength: 3 });
    await racers[0]!.play(upToPlay(line, 1));
    await racers[1]!.play(upToPlay(line, 20));
    await takeOut(host, racers[1]!.client, code);
    world.advance(2 * RACE_TIMES.idleMs);
    await world.server.services.idleTimer.runDue(world.now);
    await host.watch(code);
    expect(host.heard('room:idle')).toEqual([]);
    expect((await room()).endsInMs).toBe(300_000 - 2 * RACE_TIMES.idleMs);

    world.advance(300_000);
    expect(await room()).toMatchObject({
      race: { endedBy: 'cap' },
      seats: [{ place: 1 }, { place: 2 }],
      scorecard: [{ playerId: host.player.id }],
      tally: [{ playerId: host.player.id, wins: 1 }, { wins: 0 }],
    });
  });
});

test.each(PUT_OUT)('a winner who is %s gives the place and the time back', async (_, takeOut) => {
  const { host, racers, line, code, room } = await world.race(2);
  await racers[0]!.play('d');
  await racers[1]!.play(line);
  await takeOut(host, racers[1]!.client, code);
  expect(await room()).toMatchObject({ endsInMs: 300_000, seats: [{}, { place: null }] });
  world.advance(2 * RACE_TIMES.lastCallMs);
  await host.play((await room()).attempt!, `u${line}`);
  expect((await room()).seats.map(({ place }) => place)).toEqual([1, 2]);
});

test('the second to clear then wins, and the last call runs from their time', async () => {
  const { host, racers, line, code, room } = await world.race(3);
  await racers[1]!.play(line);
  world.advance(10_000);
  await racers[2]!.play(line);
  await host.api.room.remove.mutate({ code, playerId: racers[1]!.client.player.id });
  expect((await room()).endsInMs).toBe(RACE_TIMES.lastCallMs);
  world.advance(RACE_TIMES.lastCallMs);
  expect(await room()).toMatchObject({
    race: { endedBy: 'last-call' },
    seats: [{ place: 2 }, { place: 3, exit: 'removed' }, { place: 1 }],
  });
});

test('a winner keeps the win on leaving, and on being removed once the race is over', async () => {
  const { host, racers, line, code, room } = await world.race(2);
  const winner = racers[1]!.client;
  await racers[1]!.play(line);
  await winner.api.room.leave.mutate({ code, stayMember: true });
  world.advance(RACE_TIMES.lastCallMs);
  await host.api.club.remove.mutate({ code, playerId: winner.player.id });
  expect((await room()).seats[1]).toMatchObject({ place: 1, exit: null });
});

test('a race that everyone left has no winner', async () => {
  const { host, racers, line, code } = await world.race(1);
  await racers[0]!.play(upToPlay(line, 3));
  expect(await host.api.room.leave.mutate({ code })).toMatchObject({ tally: [{ wins: 0 }] });
});
