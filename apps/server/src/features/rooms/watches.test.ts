import { applyRoomPatch, RACE_TIMES, type RoomPatch, type WatchAnswer } from '@under-par/protocol';
import { afterEach, expect, test, vi } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();
const patiently = { timeout: 20_000, interval: 10 };

afterEach(() => vi.restoreAllMocks());

/** Watches a room once, and from then on knows it only from its patches. */
async function follow(client: Client, code: string, away = false) {
  const answer = await client.emit('room:watch', { code, away, digest: true, patches: true });
  const first = answer as Extract<WatchAnswer, { ok: true }>;
  const patches = () => client.heard('room:patch').filter(({ version }) => version > first.version);
  const room = () => patches().reduce(applyRoomPatch, first.room);
  const expectTrue = () =>
    vi.waitFor(async () => {
      expect(room()).toEqual(await client.api.room.get.query({ code }));
      const versions = patches().map((_, index) => first.version + 1 + index);
      expect(patches().map(({ version }) => version)).toEqual(versions);
    }, patiently);
  return { client, patches, room, expectTrue };
}

test('patches alone keep a host, a guest and a stranger up to date through an evening', async () => {
  const lobby = await world.lobby(2, { capSeconds: 60 });
  const { code, host } = lobby;
  const guest = lobby.players[1]!;
  const followers = [
    await follow(host.again(), code),
    await follow(guest.again(), code),
    await follow(world.stranger(), code),
  ];
  for (const { client } of followers) world.keep(client);
  const late = await world.guest();
  let race: Awaited<ReturnType<typeof world.start>>;
  const steps: (() => unknown)[] = [
    () => host.api.room.addBot.mutate({ code, strength: 'pro' }),
    () => late.api.room.join.mutate({ code }),
    () => host.api.room.remove.mutate({ code, playerId: 'bot-pro-1' }),
    () => late.api.player.rename.mutate({ name: 'Wren' }),
    () => late.api.room.leave.mutate({ code }),
    () => host.api.challenge.create.mutate({ code, level: 'easy' }),
    async () => (race = await world.start(lobby)),
    () => race.racers[1]!.play(race.line),
    () => world.advance(RACE_TIMES.lastCallMs),
    () => guest.api.room.ready.mutate({ code, ready: true }),
    () => host.api.room.remove.mutate({ code, playerId: guest.player.id }),
  ];
  for (const step of steps) {
    await step();
    for (const follower of followers) await follower.expectTrue();
  }
  const rooms = followers.map(({ room }) => room());
  expect(rooms.map(({ role }) => role)).toEqual(['member', 'removed', 'visitor']);
  expect(rooms[2]).toMatchObject({ phase: 'finished', hasChallenges: true, attempt: null });
  expect(followers.flatMap(({ client }) => client.heard('room:changed'))).toEqual([]);
});

test('a change is read once for all watchers, and each is sent only what differs', async () => {
  const { code, players } = await world.lobby(2);
  const followers = await Promise.all([1, 2, 3, 4, 5].map(() => follow(world.stranger(), code)));
  const reads = vi.spyOn(world.server.services.roomAccess, 'read');
  await players[1]!.api.room.ready.mutate({ code, ready: true });
  const patch: RoomPatch = {
    ...{ code, version: 2, changes: {} },
    members: { length: 2, changes: { 1: { ready: true } } },
    seats: { length: 2, changes: {} },
  };
  await vi.waitFor(() => {
    for (const { patches } of followers) expect(patches()).toEqual([patch]);
  }, patiently);
  expect(reads).toHaveBeenCalledOnce();
});

test('a spectator who gets a seat by a patch is told of each move, and no longer in digests', async () => {
  const lobby = await world.lobby(1);
  const follower = await follow(await world.guest(), lobby.code);
  await follower.client.api.room.join.mutate({ code: lobby.code });
  const { racers, line } = await world.start(lobby);
  await follower.expectTrue();
  await racers[0]!.play(upToPlay(line, 1));
  await vi.waitFor(() => expect(follower.client.heard('room:progress')).toHaveLength(1), patiently);
});

test('a renewed code is in no patch', async () => {
  const { code, host } = await world.lobby(1);
  const { client } = await follow(world.stranger(), code);
  const renewed = await host.api.club.renew.mutate({ code });
  await host.api.club.rename.mutate({ code: renewed.code, name: 'Ours' });
  await vi.waitFor(() => expect(client.heard('room:changed')).toEqual([{ code }]), patiently);
  expect(await client.watch(code)).toMatchObject({ code: 'unknown-room' });
  expect(client.received.join()).not.toContain(renewed.code);
});

test('a tab on show is asked to say so, when another tab has its player down as away', async () => {
  const { code, host } = await world.lobby(1);
  const shown = await follow(world.keep(host.again()), code);
  await follow(world.keep(host.again()), code, true);
  await vi.waitFor(() => expect(shown.client.heard('room:changed')).toEqual([{ code }]), patiently);
});

test('if a change cannot be read, watchers are left to read it themselves', async () => {
  const { code, host } = await world.lobby(1);
  const { client } = await follow(world.stranger(), code);
  vi.spyOn(world.server.services.roomAccess, 'read').mockRejectedValueOnce(new Error('down'));
  await world.server.services.hosting.rename(host.player.id, code, 'Ours');
  await vi.waitFor(() => expect(client.heard('room:changed')).toEqual([{ code }]), patiently);
});

test.each<[string, (client: Client, code: string) => Promise<unknown>]>([
  ['room:watch', (client, code) => client.watch(code)],
  ['room.get', ({ api }, code) => refusalOf(api.room.get.query({ code }))],
  ['club.get', ({ api }, code) => refusalOf(api.club.get.query({ code }))],
])('a link that is renewed during a stranger’s %s is refused', async (_name, ask) => {
  const { code, host } = await world.lobby(1);
  const { roomAccess } = world.server.services;
  const read = roomAccess.read.bind(roomAccess);
  vi.spyOn(roomAccess, 'read').mockImplementationOnce(async (key) => {
    await world.server.services.hosting.renewCode(host.player.id, code);
    return read(key);
  });
  expect(JSON.stringify(await ask(world.stranger(), code))).toContain('unknown-room');
});

test('"go" is sent even if it was announced before this node’s clock reached it', async () => {
  const { code, host } = await world.lobby(1);
  const { room } = await follow(world.stranger(), code);
  await host.api.room.start.mutate({ code });
  const sweep = vi.spyOn(world.server.services.races, 'runDue').mockResolvedValue(null);
  await vi.waitFor(() => expect(sweep).toHaveBeenCalled(), patiently);
  world.advance(RACE_TIMES.countdownMs - 20);
  await host.api.club.rename.mutate({ code, name: 'Ours' });
  await vi.waitFor(() => expect(room().startsInMs).toBe(20), patiently);
  world.advance(20);
  await vi.waitFor(() => expect(room().phase).toBe('running'), patiently);
});

test('an action does not wait for the read of a room, but a second watch does', async () => {
  const { code, racers, host } = await world.race(1);
  const { roomAccess } = world.server.services;
  const find = roomAccess.find.bind(roomAccess);
  let release: () => void = () => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  const finds = vi
    .spyOn(roomAccess, 'find')
    .mockImplementationOnce((...args) => held.then(() => find(...args)));
  const watches = [host.watch(code), host.watch(code)];
  await racers[0]!.play('d');
  expect(finds).toHaveBeenCalledOnce();
  release();
  expect(await Promise.all(watches)).toMatchObject([{ version: 2 }, { version: 3 }]);
});
