import type { LeaderboardInput } from '@under-par/protocol';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import type { ClientSocket } from '../../platform/sockets/channels';
import type { Client } from '../../testing/client';
import { useHoles } from '../../testing/holes';
import { useWorld } from '../../testing/world';
import { LeaderboardWatches, PAGES_OF_ADDRESS, READ_EVERY_MS } from './leaderboard-watches';

const world = useWorld();
const { score, next } = useHoles(world);
const patiently = { timeout: 20_000, interval: 10 };

beforeEach(() => next('day'));
afterEach(() => vi.restoreAllMocks());

async function sweep() {
  world.advance(READ_EVERY_MS);
  await world.server.services.leaderboardWatches.runDue(world.now);
}

const sent = (client: Client) => client.heard('leaderboard:changed');

test.each<LeaderboardInput>([{ limit: 1 }, { hole: 1, limit: 1 }])(
  'a page is read once for all, and each watcher gets their own view of it (%j)',
  async (input) => {
    const [leader, second, idle] = [await world.guest(), await world.guest(), await world.guest()];
    const watchers = [leader, second, idle, world.stranger()];
    for (const client of watchers) {
      const leaderboard = await client.api.daily.leaderboard.query(input);
      expect(await client.emit('leaderboard:watch', input)).toEqual({ ok: true, leaderboard });
    }
    await score(leader, 1, 30);
    await score(second, 1, 33);
    const reads = vi.spyOn(world.server.services.leaderboards, 'readFor');
    await sweep();
    await vi.waitFor(() => expect(watchers.flatMap(sent)).toHaveLength(4), patiently);
    expect(reads).toHaveBeenCalledOnce();

    const views = await Promise.all(watchers.map(({ api }) => api.daily.leaderboard.query(input)));
    expect(watchers.map(sent)).toEqual(views.map((leaderboard) => [{ ok: true, leaderboard }]));
    expect(views.map(({ me }) => me?.place)).toEqual([1, 2, undefined, undefined]);
    const hasReplay = views.map(({ rows: [row] }) =>
      Boolean(row!.replayId ?? row!.card?.[0]?.replayId),
    );
    expect(hasReplay).toEqual([true, true, false, false]);
  },
);

test('nothing is sent of a page that is unchanged, or that the socket has left', async () => {
  const [player, watcher] = [await world.guest(), world.stranger()];
  await watcher.emit('leaderboard:watch', { hole: 1 });
  await watcher.emit('leaderboard:watch', { hole: 2 });
  await score(player, 1, 33);
  await sweep();
  await score(player, 2, 34);
  await sweep();
  await vi.waitFor(() => expect(sent(watcher)).not.toEqual([]), patiently);
  expect(sent(watcher)).toMatchObject([{ leaderboard: { rows: [{ score: 34 }] } }]);
});

test('a club’s leaderboard stops when its link is renewed', async () => {
  const { code, host } = await world.lobby(1);
  const watcher = world.stranger();
  await watcher.emit('leaderboard:watch', { room: code });
  await host.api.club.renew.mutate({ code });
  await sweep();
  const refusal = { ok: false, code: 'unknown-room' };
  await vi.waitFor(() => expect(sent(watcher)).toEqual([refusal]), patiently);
  expect(await watcher.emit('leaderboard:watch', { room: code })).toEqual(refusal);
});

test('one address cannot take all of a sweep’s reads', async () => {
  const { leaderboards } = world.server.services;
  const watches = new LeaderboardWatches({ clock: { now: () => world.now } }, leaderboards);
  const socketAt = (address: string) =>
    ({ connected: true, data: { address, playerId: null } }) as unknown as ClientSocket;
  for (let limit = 1; limit <= 20; limit++) await watches.watch(socketAt('flooder'), { limit });
  await watches.watch(socketAt('bystander'), { hole: 1 });
  const reads = vi.spyOn(leaderboards, 'readFor');
  world.advance(READ_EVERY_MS);
  await watches.runDue(world.now);
  expect(reads).toHaveBeenCalledTimes(PAGES_OF_ADDRESS + 1);
  expect(reads).toHaveBeenLastCalledWith([null], { hole: 1 });
});
