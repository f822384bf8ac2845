import { RACE_TIMES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import type { Client } from '../../testing/client';
import { useWorld } from '../../testing/world';

const world = useWorld();

const merge = (guest: Client, account: Client) =>
  world.server.services.lifecycle.merge(guest.player.id, account.player.id);

test('an account takes over a guest’s room, and their seat in mid-race', async () => {
  const { host: guest, code, racers, line } = await world.race(1);
  const account = await world.guest();
  await merge(guest, account);
  await account.play(racers[0]!.attempt, line);
  const { id } = account.player;
  expect(await account.api.room.get.query({ code })).toMatchObject({
    ownerId: id,
    hostId: id,
    tally: [{ playerId: id, wins: 1 }],
  });
  expect(await account.api.club.mine.query()).toMatchObject([{ code, members: 1 }]);
});

test('where both sat in one race, the better seat counts once, and neither is deleted', async () => {
  const { players, racers, line, room, raceId } = await world.race(3);
  for (const lane of [1, 0, 2]) await racers[lane]!.play(line);
  const [account, guest] = [players[0]!, players[1]!];
  await merge(guest, account);
  expect(await room()).toMatchObject({
    seats: [{ playerId: account.player.id, place: 1 }, { place: 3 }],
    tally: [{ playerId: account.player.id, wins: 1, races: 1 }, { wins: 0 }],
    members: [{}, {}],
  });
  expect(await world.server.db.seat.count({ where: { raceId } })).toBe(3);
});

test('nor does a live race wait for the seat that no longer counts', async () => {
  const { players, racers, line, room } = await world.race(2);
  await racers[0]!.play(line);
  await merge(players[1]!, players[0]!);
  expect((await room()).phase).toBe('finished');
});

test('where both began one challenge, the earlier start counts', async () => {
  const [guest, account] = [await world.guest(), await world.guest()];
  const { id } = await guest.api.challenge.create.mutate({ level: 'easy' });
  for (const { api } of [guest, account]) {
    await api.challenge.start.mutate({ id });
    world.advance(RACE_TIMES.countdownMs);
  }
  const { attempt } = await guest.api.challenge.get.query({ id });
  await merge(guest, account);
  expect(await account.api.challenge.get.query({ id })).toMatchObject({
    makerId: account.player.id,
    players: 1,
    attempt: { id: attempt!.id, final: false },
  });
});

test('signing in is no way round a removal', async () => {
  const { host, players, code } = await world.lobby(2);
  await host.api.club.remove.mutate({ code, playerId: players[1]!.player.id });
  const account = await world.guest();
  await merge(players[1]!, account);
  expect((await account.api.room.get.query({ code })).role).toBe('removed');
});

test('a player’s racing can be exported, and then forgotten', async () => {
  const { host, players, racers, line, code, raceId } = await world.race(2);
  const { lifecycle } = world.server.services;
  const { id } = await host.api.challenge.create.mutate({ level: 'easy' });
  expect(await host.api.account.export.query()).toMatchObject({
    rooms: [{ code, owner: true }],
    seats: [{ raceId, place: null }],
    challenges: [{ id }],
  });

  await racers[1]!.play(line);
  await lifecycle.erase(host.player.id);
  const heirId = players[1]!.player.id;
  expect(await players[1]!.api.room.get.query({ code })).toMatchObject({
    phase: 'finished',
    ownerId: heirId,
    hostId: heirId,
    members: [{ playerId: heirId }],
    seats: [{ place: 2, replayId: null }, { place: 1 }],
  });
});
