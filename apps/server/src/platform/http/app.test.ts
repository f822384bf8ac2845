import { LIMITS } from '@under-par/protocol';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';

import { refusalOf } from '../../testing/client';
import { useWorld } from '../../testing/world';

const PUBLIC_URL = 'http://golf.example';
const world = useWorld({ PUBLIC_URL, LOG_LEVEL: 'silent' });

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
  expect(await call(batchOf(LIMITS.callsInBatch + 1))).toBe('413 too-large');
  expect(await call('%zz')).toBe('400 bad-input');
  const streamed = { headers: { 'trpc-accept': 'application/jsonl' } };
  expect(await call(batchOf(1), streamed)).toBe('400 bad-input');
});

const nested = (depth: number) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;

test('JSON that is nested past the limit is refused, wherever a request has it', async () => {
  const { jsonDepth } = LIMITS;
  const headers = { 'content-type': 'application/json' };
  expect(await post(nested(jsonDepth))).toBe('200 ok');
  expect(await post(nested(jsonDepth + 1))).toBe('413 too-large');
  expect(await post('['.repeat(jsonDepth + 1))).toBe('413 too-large');
  expect(await post(JSON.stringify({ a: `"${'['.repeat(99)}`, b: Array(99).fill([]) }))).toBe(
    '200 ok',
  );
  expect(await call(`room.get?input=${nested(jsonDepth + 1)}`)).toBe('413 too-large');
  expect(await call(`room.get?input=${nested(jsonDepth + 1)}&input=1`)).toBe('413 too-large');
  for (const path of ['replay.share', 'solo.save']) {
    const body = nested(40_000);
    expect(await call(path, { method: 'POST', headers, body })).toBe('413 too-large');
  }
});

test('so is a socket event', async () => {
  const { socket } = world.stranger();
  await new Promise<void>((resolve) => socket.on('connect', resolve));
  // The packet is written by hand, because socket.io's client would overflow its own stack.
  const answerTo = (depth: number) =>
    new Promise((resolve) =>
      socket.io.engine.once('data', resolve).send(`21["room:watch",${nested(depth)}]`),
    );
  expect(await answerTo(LIMITS.jsonDepth)).toContain('"bad-input"');
  expect(await answerTo(LIMITS.jsonDepth + 1)).toContain('"too-large"');
  expect(await answerTo(40_000)).toContain('JSON may be nested 32 deep');
});

test('a bad input is answered with the field at fault', async () => {
  const { api } = await world.guest();
  await expect(api.room.create.mutate({ level: 'easy', capSeconds: 1 })).rejects.toThrow(
    /^capSeconds: .*10/,
  );
});

test('a socket message past the limit closes only that socket', async () => {
  const guest = await world.guest();
  const closed = new Promise((resolve) => guest.socket.on('disconnect', (_, why) => resolve(why)));
  await expect(guest.watch('x'.repeat(LIMITS.socketMessageBytes))).rejects.toThrow(/disconnected/);
  expect(await closed).toMatchObject({ context: { code: 1009 } });
  expect(await connects('websocket')).toBe(true);
});

test('one connection carries one socket', async () => {
  const { socket } = world.stranger();
  await new Promise<void>((resolve) => socket.on('connect', resolve));
  const closed = new Promise((resolve) => socket.io.engine.on('close', resolve));
  // socket.io's packets for a disconnect, and then for a second handshake.
  socket.io.engine.send('1').send('0');
  expect(await closed).toBe('transport close');
});

test('a fault of ours is answered with its code alone', async () => {
  const guest = await world.guest();
  await guest.watch('CCCCCC');
  const { roomAccess, sessions } = world.server.services;
  const fault = new Error('the inner workings');
  for (const way of ['find', 'visit'] as const) vi.spyOn(roomAccess, way).mockRejectedValue(fault);
  onTestFinished(() => void vi.restoreAllMocks());
  const read = () => refusalOf(guest.api.room.get.query({ code: 'CCCCCC' }));

  expect(await guest.watch('CCCCCC')).toEqual({ ok: false, code: 'server-error' });
  expect(await read()).toBe('500 server-error');
  vi.spyOn(sessions, 'identify').mockRejectedValue(fault);
  expect(await read()).toBe('500 server-error');
  expect(await connects('websocket')).toBe(false);
  expect(guest.received.join()).not.toMatch(/inner workings|stack|\.ts/);
});

test('a cookie that is not ours is no player, and no fault', async () => {
  const [name, value] = (await world.guest()).cookie.split('=');
  for (const cookie of [`${name}=%`, `${name}=x${value}`, `${name}=a.b`, '=;;']) {
    const client = Object.assign(world.stranger(), { cookie });
    expect(await client.api.player.me.query(), cookie).toBeNull();
  }
});

test("another program's secret in the environment signs nobody out", async () => {
  const guest = await world.guest();
  vi.stubEnv('BETTER_AUTH_SECRETS', `1:${'x'.repeat(32)}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  await world.restart();
  expect(await guest.again(world.server.url).api.player.me.query()).toEqual(guest.player);
});

test('the cookie is HttpOnly and SameSite, and Secure just when HTTPS is known', async () => {
  async function flags(headers = {}) {
    const response = await fetch(`${world.server.url}/api/trpc/player.enter`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: '{}',
    });
    return response.headers.getSetCookie().map((cookie) => cookie.split('; ').slice(3).sort());
  }
  const plain = [['HttpOnly', 'SameSite=Lax']];
  const secure = [['HttpOnly', 'SameSite=Lax', 'Secure']];
  const forwarded = { 'x-forwarded-proto': 'https' };

  expect([await flags(), await flags(forwarded)]).toEqual([plain, plain]);
  await world.restart({ TRUSTED_PROXIES: '127.0.0.1' });
  expect([await flags(), await flags(forwarded)]).toEqual([plain, secure]);
  await world.restart({ PUBLIC_URL: 'https://golf.example' });
  expect(await flags()).toEqual(secure);
});
