import { LIMITS, NO_NAME, RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { refusalOf } from '../../testing/client';
import { useWorld } from '../../testing/world';

const world = useWorld();

test('a club has a name, and each member finds it among their rooms', async () => {
  const { players, host, code } = await world.lobby(2);
  const rename = (name: string, client = host) => client.api.club.rename.mutate({ code, name });
  await rename(' Les <b>Amis</b> ');
  expect(await refusalOf(rename('Mine', players[1]))).toBe('403 not-owner');
  expect(await refusalOf(rename('\u202Eabc'))).toBe('400 name-hidden-characters');
  world.advance(1);
  const other = await players[1]!.api.room.create.mutate({ level: 'easy', name: 'Work' });
  expect(await players[1]!.api.club.mine.query()).toMatchObject([
    { code: other.code, name: 'Work', members: 1 },
    { code, name: 'Les <b>Amis</b>', ownerName: host.player.name, members: 2, racing: false },
  ]);
  expect(await world.stranger().api.club.mine.query()).toEqual([]);
});

test('it keeps its races, in pages, and its members’ wins', async () => {
  const lobby = await world.lobby(1);
  const { host, code } = lobby;
  for (let count = 0; count < 11; count++) {
    const { racers, line } = await world.start(lobby);
    await racers[0]!.play(line);
  }
  world.advance(30 * RACE_TIMES.eveningMs);
  const page = await host.api.club.races.query({ code });
  expect(page.races).toHaveLength(10);
  expect(page.races[0]).toMatchObject({ number: 11, winners: [{ name: host.player.name }] });
  expect(await host.api.club.races.query({ code, before: page.next! })).toMatchObject({
    races: [{ number: 1, racers: 1 }],
    next: null,
  });
  expect((await host.api.club.get.query({ code })).members).toMatchObject([{ wins: 11 }]);
});

test('a winner who deletes their data is still the winner, with no name', async () => {
  const { code, racers, line } = await world.race(2);
  const [winner, second] = [racers[1]!, racers[0]!];
  await winner.play(line);
  await second.play(line);
  await winner.client.api.account.delete.mutate({});

  const { api } = second.client;
  expect((await api.club.races.query({ code })).races).toMatchObject([
    { racers: 2, winners: [{ name: NO_NAME }] },
  ]);
  expect((await api.club.get.query({ code })).members).toMatchObject([{ wins: 0 }]);
  expect((await api.room.get.query({ code })).tally).toMatchObject([
    { name: NO_NAME, wins: 1 },
    { name: second.client.player.name, wins: 0 },
  ]);
});

test('a member whom the owner removes stays out until the owner relents', async () => {
  const { players, host: owner, code } = await world.lobby(3);
  const [pest, host] = [players[1]!, players[2]!];
  const them = { code, playerId: pest.player.id };
  await owner.api.room.passHost.mutate({ code, playerId: host.player.id });
  expect(await refusalOf(host.api.club.remove.mutate(them))).toBe('403 not-owner');
  expect(await owner.api.club.remove.mutate(them)).toMatchObject({
    members: [{}, {}],
    removed: [{ playerId: pest.player.id }],
  });
  world.advance(100 * RACE_TIMES.eveningMs);
  expect(await refusalOf(pest.api.room.join.mutate({ code }))).toBe('403 removed');
  expect(await pest.api.club.mine.query()).toEqual([]);
  expect(await refusalOf(host.api.room.readmit.mutate(them))).toBe('403 not-owner');
  await owner.api.room.readmit.mutate(them);
  expect((await pest.api.room.join.mutate({ code })).role).toBe('member');
});

test('a renewed link leads members to the new one, and nobody else anywhere', async () => {
  const { host, code, racers, line } = await world.race(2);
  const [member, lurker] = [racers[1]!.client, await world.guest()];
  await lurker.watch(code);
  const renewed = await host.api.club.renew.mutate({ code });
  expect(renewed.code).not.toBe(code);
  await vi.waitFor(() => expect(lurker.heard('room:changed')).toEqual([{ code }]));
  expect(await lurker.watch(code)).toMatchObject({ code: 'unknown-room' });
  expect(await refusalOf(lurker.api.room.join.mutate({ code }))).toBe('404 unknown-room');
  expect(await member.watch(code)).toMatchObject({ room: { code: renewed.code } });

  await racers[0]!.play(line);
  await member.watch(code);
  expect(member.heard('room:progress').at(-1)).toMatchObject({ code: renewed.code, left: 0 });
  expect(lurker.received.join()).not.toContain(renewed.code);
});

test('an owner who leaves hands the club to its longest-standing member', async () => {
  const { host, code } = await world.lobby(1);
  const [senior, junior] = [await world.guest(), await world.guest()];
  await senior.api.room.join.mutate({ code });
  world.advance(RACE_TIMES.eveningMs);
  await junior.api.room.join.mutate({ code });
  expect(await host.api.room.leave.mutate({ code })).toMatchObject({
    ownerId: senior.player.id,
    hostId: junior.player.id,
  });
});

test('a club has a limit of members', async () => {
  const { code, host } = await world.lobby(1);
  const { db } = world.server;
  const room = await db.room.findUniqueOrThrow({ where: { code } });
  const ids = Array.from({ length: LIMITS.membersInRoom - 1 }, (_, index) => `member-${index}`);
  const longAgo = new Date(0);
  await db.player.createMany({ data: ids.map((id) => ({ id, name: id, createdAt: longAgo })) });
  await db.member.createMany({
    data: ids.map((playerId) => ({ roomId: room.id, playerId, seenAt: longAgo })),
  });
  const { api } = await world.guest();
  expect(await refusalOf(api.room.join.mutate({ code, wait: true }))).toBe('409 club-full');
  expect((await host.api.room.get.query({ code })).members).toHaveLength(1);
});
