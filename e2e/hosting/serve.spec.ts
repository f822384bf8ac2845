// The built `under-par serve` as a process: how it starts, stops and dies.
import { execFileSync } from 'node:child_process';

import { expect, test as base } from '@playwright/test';
import type { AttemptView } from '@under-par/protocol';
import { Client, createStorage } from '@under-par/server/testing';

import { Product, untilHealthy } from '../support/product';
import { scoutRace } from '../support/race';

type Serve = (variables?: Record<string, string>, args?: string[]) => Product;

const test = base.extend<{ serve: Serve }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  serve: async ({}, use) => {
    const storage = await createStorage();
    const started: Product[] = [];
    await use((variables, args) => {
      const product = new Product({ ...storage.variables, ...variables }, { args });
      started.push(product);
      return product;
    });
    for (const product of started) await product.stop();
    await storage.remove();
  },
});

/** The processes that a server has started, and whether each is still running. */
function childrenOf({ child }: Product) {
  const running = () =>
    execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
      .split('\n')
      .map((row) => row.trim().split(/\s+/))
      .filter(([, , state]) => !state?.startsWith('Z'));
  const pids = running().flatMap(([pid, parent]) => (parent === String(child.pid) ? [pid] : []));
  return () => running().filter(([pid]) => pids.includes(pid)).length;
}

test('kill -9 in mid-race loses no acknowledged action, and the places outlast a restart', async ({
  serve,
}) => {
  let product = serve();
  let url = await product.url();
  let clients = await Promise.all([Client.enter(url), Client.enter(url), Client.enter(url)]);
  const host = () => clients[0];
  const restart = async () => {
    url = await (product = serve()).url();
    for (const client of clients) client.close();
    clients = clients.map((client) => client.again(url)) as typeof clients;
  };
  const { code } = await host().api.room.create.mutate({ level: 'easy' });
  for (const client of clients) await client.api.room.join.mutate({ code });
  await host().api.room.start.mutate({ code });
  const { line } = await scoutRace(host(), code);
  const attemptOf = async (client: Client) => (await client.api.room.get.query({ code })).attempt!;

  for (let kill = 0; kill < 2; kill++) {
    const children = childrenOf(product);
    const acknowledged: AttemptView[] = await Promise.all(clients.map(attemptOf));
    let count = 0;
    await Promise.allSettled(
      clients.map(async (client, seat) => {
        // Each plays until its link dies, so the kill lands among writes that are under way.
        for (;;) {
          const attempt = acknowledged[seat]!;
          acknowledged[seat] = await client.play(attempt, attempt.line ? 'u' : 'd');
          if (++count === 90) product.child.kill('SIGKILL');
        }
      }),
    );
    expect(count).toBeGreaterThanOrEqual(90);
    await product.ended;
    await expect.poll(children).toBe(0);

    await restart();
    for (const [seat, client] of clients.entries()) {
      const known = acknowledged[seat]!;
      // The one action that was in flight may have landed. Sent again, it is applied once.
      expect([known.seq, known.seq + 1]).toContain((await attemptOf(client)).seq);
      expect((await client.play(known, known.line ? 'u' : 'd')).seq).toBe(known.seq + 1);
    }
  }

  const finals: AttemptView[] = [];
  for (const client of clients.toReversed()) {
    const attempt = await attemptOf(client);
    finals.unshift(await client.play(attempt, 'u'.repeat(attempt.line.length) + line));
  }
  await product.stop('SIGKILL');
  await restart();
  const { phase, seats } = await host().api.room.get.query({ code });
  expect([phase, ...seats.map((seat) => seat.place)]).toEqual(['finished', 3, 2, 1]);
  for (const [index, seat] of seats.entries()) {
    const { actions } = await host().api.replay.get.query({ id: seat.replayId! });
    expect(actions).toHaveLength(finals[index]!.seq);
  }
});

test('a start that cannot work ends with one line that names the cause', async ({ serve }) => {
  const embedded = { DATABASE_URL: '' };
  const url = await serve(embedded).url();
  const { port } = new URL(url);
  for (const [variables, cause] of [
    [{ PORT: port }, `PORT ${port} is already in use`],
    [{ PORT: 'eighty' }, 'PORT must be'],
    [{ PUBLIC_URL: 'golf' }, 'PUBLIC_URL must be'],
    [embedded, 'DATA_DIR .* is in use by another Under Par server'],
  ] as const) {
    const refused = serve(variables);
    expect(await refused.ended).toBe(2);
    expect(refused.stdout + refused.stderr).toMatch(new RegExp(`^error: ${cause}[^\\n]*\\n$`));
  }
  await untilHealthy(url);
});

test('SIGTERM stops all that it started, and the log is JSON', async ({ serve }) => {
  const product = serve();
  const client = await Client.enter(await product.url());
  await client.watch((await client.api.room.create.mutate({ level: 'easy' })).code);
  const children = childrenOf(product);
  expect(children()).toBe(1);
  expect(await product.stop()).toBe(0);
  expect(children()).toBe(0);
  const log = product.stderr.trim().split('\n');
  expect(log.map((entry): unknown => JSON.parse(entry))).toMatchObject([{ msg: 'started' }]);
  client.close();
});

test('the fullest log holds no secret', async ({ serve }) => {
  const [AUTH_SECRET, password] = ['a secret of thirty-two characters', 'correct horse'];
  const product = serve({ AUTH_SECRET, LOG_LEVEL: 'debug' });
  const url = await product.url();
  const { api, cookie } = await Client.enter(url);
  const { recoveryCode } = await api.account.register.mutate({ username: 'ann', password });
  const { code } = await api.room.create.mutate({ level: 'easy' });
  await api.room.get.query({ code });
  await fetch(`${url}/race/${code}`, { headers: { cookie } });
  await expect(api.account.signIn.mutate({ username: 'bob', password })).rejects.toThrow();
  await product.stop();

  expect(product.stderr).toContain('"statusCode":401');
  const token = /=(\w+)/.exec(cookie)![1]!;
  for (const secret of [AUTH_SECRET, password, recoveryCode, code, token]) {
    expect(product.stdout + product.stderr).not.toContain(secret);
  }
});

test('--lan invites with the address that it prints', async ({ serve }) => {
  const product = serve({}, ['--lan']);
  const { port } = new URL(await product.url());
  const client = await Client.enter(`http://127.0.0.1:${port}`);
  const { inviteUrl, code } = await client.api.room.create.mutate({ level: 'easy' });
  const printed = /Friends open (http:\/\/(?!127\.)[\d.]+:\d+)\n|on no local network/.exec(
    product.stdout,
  )!;
  expect(inviteUrl).toBe(printed[1] ? `${printed[1]}/race/${code}` : null);
});
