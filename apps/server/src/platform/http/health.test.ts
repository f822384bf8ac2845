import { expect, onTestFinished, test, vi } from 'vitest';

import { useWorld } from '../../testing/world';
import * as database from '../db/database';

const world = useWorld({ METRICS_PORT: '0' });

const statuses = (...paths: string[]) =>
  Promise.all(paths.map(async (path) => (await fetch(world.server.url + path)).status));

const metrics = async () => (await fetch(world.server.metricsUrl!)).text();

test('without its database a node is alive, and not ready', async () => {
  const paths = ['/livez', '/readyz?exclude=database', '/readyz', '/healthz'];
  expect(await statuses(...paths)).toEqual([200, 200, 200, 200]);
  const ping = vi.spyOn(database, 'ping').mockRejectedValue(new Error('away'));
  onTestFinished(() => ping.mockRestore());
  expect(await statuses(...paths)).toEqual([200, 200, 503, 503]);
  expect(await metrics()).toContain('under_par_database_up 0\n');
});

test('metrics count what was answered, under names that no client chooses', async () => {
  const { host, code } = await world.lobby(1);
  await host.emit(code, {});
  await statuses(`/${code}`, `/api/trpc/${code}`);
  const text = await metrics();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'under_par_sockets 1',
      'under_par_database_up 1',
      'under_par_event_seconds_count{event="room:watch",outcome="ok"} 1',
      'under_par_event_seconds_count{event="unknown",outcome="unknown-request"} 1',
      'under_par_call_seconds_count{procedure="room.create",outcome="ok"} 1',
    ]),
  );
  expect(text).not.toContain(code);
});

test('metrics are on loopback, never on the public port, and off unless asked for', async () => {
  expect(new URL(world.server.metricsUrl!).hostname).toBe('127.0.0.1');
  expect(await statuses('/metrics')).toEqual([404]);
  await world.restart({ METRICS_PORT: '' });
  expect(world.server.metricsUrl).toBeUndefined();
});

test('a drain says so, serves on, and answers what it has taken before it lets go', async () => {
  await world.restart({ DRAIN_SECONDS: '2' });
  const { racers } = await world.race(1);
  const { client, attempt } = racers[0]!;
  const dropped = new Promise((resolve) => client.socket.on('disconnect', resolve));
  const { attempts } = world.server.services;
  const act = attempts.act.bind(attempts);
  vi.spyOn(attempts, 'act').mockImplementation(async (...args) => {
    // Hold the action until the sockets are being closed, when new ones are refused.
    await vi.waitFor(
      () => expect(statuses('/socket.io/?EIO=4&transport=polling')).resolves.toEqual([403]),
      10_000,
    );
    return act(...args);
  });

  const acting = client.act(attempt, 'd');
  const restarted = world.restart();
  expect(await statuses('/livez', '/readyz', '/api/trpc/player.me')).toEqual([200, 503, 200]);
  expect(await acting).toMatchObject({ ok: true, attempt: { seq: 1 } });
  // After 'io server disconnect' a client would not reconnect by itself.
  expect(await dropped).toBe('transport close');
  await restarted;
});
