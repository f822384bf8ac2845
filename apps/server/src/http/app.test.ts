import { LIMITS, RATES } from '@under-par/protocol';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';

import { refusalOf } from '../testing/client';
import { useWorld } from '../testing/world';

const PUBLIC_URL = 'http://golf.example';
const world = useWorld({ PUBLIC_URL });

async function call(path: string, init: RequestInit = {}) {
  const response = await fetch(`${world.server.url}/api/trpc/${path}`, init);
  const text = await response.text();
  expect(text).not.toMatch(/stack|node_modules/);
  return `${response.status} ${/"refusal":"(.*?)"/.exec(text)?.[1] ?? 'ok'}`;
}

function post(body: string, headers: Record<string, string> = {}) {
  return call('player.enter', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });
}

function connects(transport: string, extraHeaders: Record<string, string> = {}) {
  const options = { transports: [transport], extraHeaders, forceNew: true, reconnection: false };
  const socket = io(world.server.url, options);
  return new Promise<boolean>((resolve) => {
    socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false));
  }).finally(() => socket.close());
}

test('the health check answers', async () => {
  expect((await fetch(`${world.server.url}/healthz`)).status).toBe(200);
});

test('invitations use PUBLIC_URL', async () => {
  const { code, room } = await world.lobby(1);
  expect((await room()).inviteUrl).toBe(`${PUBLIC_URL}/race/${code}`);
});

test('only our own origins are served, on HTTP and on both socket transports', async () => {
  const foreign = ['http://other.example', 'http://golf.example:81', 'http://127.0.0.1', 'null'];
  for (const origin of [world.server.url, PUBLIC_URL, ...foreign]) {
    const own = !foreign.includes(origin);
    expect(await post('{}', { origin })).toBe(own ? '200 ok' : '403 foreign-origin');
    expect(await connects('websocket', { origin })).toBe(own);
    expect(await connects('polling', { origin })).toBe(own);
  }
});

test('a malformed or oversized request gets a coded refusal', async () => {
  const batchOf = (size: number) => `${Array(size).fill('player.me').join()}?batch=1&input={}`;
  expect(await post('{')).toBe('400 bad-input');
  expect(await post('[]')).toBe('400 bad-input');
  expect(await post(`{"a":"${'x'.repeat(LIMITS.bodyBytes)}"}`)).toBe('413 too-large');
  expect(await post('{}', { 'content-type': 'text/plain' })).toBe('415 not-json');
  expect(await call('player.enter', { method: 'POST', body: new FormData() })).toBe('415 not-json');
  expect(await call('player.enter')).toBe('405 bad-input');
  expect(await call('player.fly')).toBe('404 unknown-request');
  expect(await call('room.get?input=%7B')).toBe('400 bad-input');
  expect(await call(batchOf(LIMITS.callsInBatch))).toBe('200 ok');
  expect(await call(batchOf(LIMITS.callsInBatch + 1))).toBe('400 bad-input');
});

test('a bad input is answered with the field at fault', async () => {
  const { api } = await world.guest();
  await expect(api.room.create.mutate({ level: 'easy', capSeconds: 1 })).rejects.toThrow(
    /^capSeconds: .*10/,
  );
});

test('a socket message past the limit closes only that socket', async () => {
  const guest = await world.guest();
  await expect(guest.watch('x'.repeat(LIMITS.socketMessageBytes))).rejects.toThrow(/disconnected/);
  expect(await connects('websocket')).toBe(true);
});

test('rate limits follow RATE_LIMIT_SCALE, and count each player apart', async () => {
  const scale = 1 / 100;
  await world.restart({ RATE_LIMIT_SCALE: String(scale) });
  const allowed = async (rate: keyof typeof RATES, use: () => Promise<boolean>) => {
    const count = Math.ceil(RATES[rate].count * scale);
    const verdicts = await Promise.all(Array.from({ length: count + 2 }, use));
    expect(verdicts.filter(Boolean), rate).toHaveLength(count);
  };
  const passes = async (pending: Promise<unknown>) => {
    const verdict = await refusalOf(pending);
    expect(['not refused', '429 rate-limited']).toContain(verdict);
    return verdict === 'not refused';
  };

  const guests: ReturnType<typeof world.stranger>[] = [];
  await allowed('guests', async () => {
    const client = world.stranger();
    const entered = await passes(client.api.player.enter.mutate({}));
    if (entered) guests.push(client);
    return entered;
  });
  await allowed('connections', () => connects('websocket'));
  await world.restart({ RATE_LIMIT_SCALE: String(scale) });
  const [a, b, c] = guests.map((guest) => world.keep(guest.again(world.server.url)));
  await allowed('rooms', () => passes(a!.api.room.create.mutate({ level: 'easy' })));
  await allowed('renames', () => passes(a!.api.player.rename.mutate({ name: 'Wren' })));
  for (const client of [b!, c!]) {
    await allowed('calls', () => passes(client.api.player.me.query()));
    await allowed('events', async () => {
      const answer = await client.watch('CCCCCC');
      return answer.ok || answer.code !== 'rate-limited';
    });
  }
});
