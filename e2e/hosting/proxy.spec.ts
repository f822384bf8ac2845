// The whole layout of infra/compose.yaml, as players meet it: through Caddy, over TLS.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';

import { expect } from '@playwright/test';
import { RATES } from '@under-par/protocol';

import type { Caddy } from '../support/caddy';
import { createRoom, lanes, programFor, scoutRace } from '../support/race';
import { Table } from '../support/table';
import { test } from './fixtures';

/** A request whose certificate is checked. With a body it is a post. */
async function ask(
  caddy: Caddy,
  path: string,
  { body = '', from = '127.0.0.1', headers = {} } = {},
) {
  const sent = request(caddy.url + path, {
    ca: await caddy.authority(),
    localAddress: from,
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...headers },
  });
  const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
  return response.resume();
}

test('over TLS the cookie is Secure, and metrics stay private', async ({ caddy }) => {
  const { headers } = await ask(caddy, '/api/trpc/player.enter', { body: '{}' });
  expect(headers['set-cookie']).toEqual([expect.stringMatching(/^__Secure-.*HttpOnly; Secure/)]);
  expect(headers['strict-transport-security']).toBe('max-age=31536000');
  expect((await ask(caddy, '/metrics')).statusCode).toBe(404);
});

test('limits count a visitor by the address that the proxy saw', async ({ caddy }) => {
  const body = JSON.stringify({ username: 'no', password: 'guess' });
  async function guess(from: string, claim: number) {
    const headers = { 'x-forwarded-for': `192.0.2.${claim}` };
    return (await ask(caddy, '/api/trpc/account.signIn', { body, from, headers })).statusCode;
  }
  for (let turn = 0; turn < RATES.guesses.count; turn++) {
    expect(await guess('127.0.0.2', turn)).toBe(401);
  }
  expect([await guess('127.0.0.2', 99), await guess('127.0.0.3', 99)]).toEqual([429, 401]);
});

test('a rolling restart interrupts no race and fails no request', async ({
  cluster,
  caddy,
  visitor,
}) => {
  const options = { baseURL: caddy.url, ignoreHTTPSErrors: true };
  const [host, guest] = [await visitor(options), await visitor(options)];
  // The guest's WebSockets are all turned down, as on some networks, and so it polls.
  await guest.addInitScript(() => {
    self.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(String(url).replace('transport=websocket', 'transport=none'));
      }
    };
  });
  const { link, code } = await createRoom(host);
  expect(link).toBe(`${caddy.url}/race/${code}`);
  await guest.goto(link);
  await expect(guest.getByTestId('ready')).toBeVisible();
  await host.getByTestId('start-race').click();
  const program = await programFor(host, cluster.nodes[0]!.url);
  const { line, attempt, ...game } = await scoutRace(program, code);
  program.close();
  const tables = [new Table(host, game), new Table(guest, game)];
  for (const table of tables) await table.expectLine('');

  const restart = { done: false };
  const rolling = (async () => {
    for (const node of cluster.nodes) {
      expect(await node.stop('SIGTERM')).toBe(0);
      caddy.output = '';
      await node.start();
      // Once for each of its two routes. Until then it has nowhere to send the next node's players.
      const isUp = new RegExp(`host is up.*:${node.port}\\b`, 'g');
      await expect.poll(() => caddy.output.match(isUp)?.length ?? 0).toBeGreaterThanOrEqual(2);
    }
  })().finally(() => (restart.done = true));
  const statuses = new Set<number | undefined>();
  const asking = (async () => {
    while (!restart.done) {
      const answer = await ask(caddy, '/api/trpc/account.signOut', { body: '{}' });
      statuses.add(answer.statusCode);
      await sleep(50);
    }
  })();
  let actions = 0;
  for (; !restart.done; actions += 2) {
    await Promise.all(tables.map((table) => table.type('d').then(() => table.expectLine('d'))));
    await Promise.all(tables.map((table) => table.type('u').then(() => table.expectLine(''))));
    await sleep(200);
  }
  await Promise.all([rolling, asking]);
  expect([...statuses]).toEqual([200]);

  // The guest is sent back to its first node once that is up, and so may be reconnecting still.
  await tables[1]!.follow(line);
  await expect(lanes(host).and(host.locator('[data-left="0"]'))).toHaveCount(1);
  await tables[0]!.follow(line);
  const room = () => program.api.room.get.query({ code });
  await expect.poll(async () => (await room()).phase).toBe('finished');
  expect((await room()).seats).toMatchObject([
    { place: 2, seq: attempt.seq + actions + line.length },
    { place: 1, seq: actions + line.length },
  ]);
});
