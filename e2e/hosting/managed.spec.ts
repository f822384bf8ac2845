// PostgreSQL and Redis as a provider hands them out: a role, a schema and a private authority.
import { expect } from '@playwright/test';

import { Certificates } from '../support/certificates';
import { freePort } from '../support/free-port';
import { scoutRace } from '../support/race';
import { expectReadiness, said, test } from './site';

test.describe.configure({ mode: 'parallel' });

test("a site lives in its role's schema, and moves to one that the URL names", async ({ site }) => {
  const postgres = await site.postgres();
  const own = postgres.url.replace('postgres@', 'under_par@');
  const named = `${own}?schema=Golf-2`;
  await postgres.sql('CREATE ROLE under_par LOGIN', 'CREATE TABLE public.player (theirs text)');
  await expect(site.operate(own, 'players', 'Wren')).rejects.toThrow('a schema of its own');
  await expect(site.operate(named, 'players', 'Wren')).rejects.toThrow('no schema "Golf-2"');
  await postgres.sql(
    'CREATE SCHEMA under_par AUTHORIZATION under_par',
    'CREATE SCHEMA "Golf-2" AUTHORIZATION under_par',
  );

  const first = site.node({ DATABASE_URL: own });
  const ann = await site.guest(first);
  await ann.api.player.rename.mutate({ name: 'Wren' });
  const { code } = await ann.api.room.create.mutate({ level: 'easy' });
  await ann.api.room.start.mutate({ code });
  const { attempt, line } = await scoutRace(ann, code);
  await site.operate(own, 'backup', 'golf.backup');
  await site.operate(named, 'restore', 'golf.backup');
  expect((await site.operate(named, 'players', 'Wren')).stdout).toContain(ann.player.id);

  const second = site.node({ DATABASE_URL: named });
  const moved = site.keep(ann.again(await second.url()), (client) => client.close());
  expect(await moved.play(attempt, line)).toMatchObject({ final: true });
  expect((await ann.api.room.get.query({ code })).attempt).toMatchObject({ final: false });
  for (const node of [first, second]) expect(said(node)).toEqual(['started']);
  const inPublic = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'";
  expect(await postgres.sql(inPublic)).toBe('player');
});

test('TLS under a private authority works, or fails with the way out', async ({ site }) => {
  const tls = site.keep(new Certificates(), (made) => made.remove());
  const redisPort = String(await freePort());
  const [postgres, redis] = await Promise.all([
    site.postgres({ ssl: 'on', ssl_cert_file: tls.certificate, ssl_key_file: tls.key }),
    site.redis({
      'tls-port': redisPort,
      'tls-cert-file': tls.certificate,
      'tls-key-file': tls.key,
      'tls-auth-clients': 'no',
    }),
  ]);
  const byName = postgres.url.replace('127.0.0.1', 'localhost');
  const REDIS_URL = `rediss://:${new URL(redis.url).password}@localhost:${redisPort}`;
  const trusted = `sslrootcert=${tls.authority}`;

  const refused = site.node({ DATABASE_URL: `${byName}?sslmode=require` });
  expect(await refused.ended).toBe(2);
  expect(refused.stderr).toMatch(/^error: .*Add sslrootcert=FILE to DATABASE_URL.*\n$/);

  const DATABASE_URL = `${byName}?sslmode=require&${trusted}`;
  const wary = site.node({ DATABASE_URL, REDIS_URL });
  const trusting = site.node({ DATABASE_URL, REDIS_URL, NODE_EXTRA_CA_CERTS: tls.authority });
  await site.guest(wary);
  expect(wary.stderr).toContain('Set NODE_EXTRA_CA_CERTS');
  await site.guest(trusting);
  await expectReadiness(trusting, { status: 200, redis: true });
  expect(said(trusting)).toEqual(['connected to Redis', 'started']);

  for (const [url, outcome] of [
    [`${byName}?sslmode=verify-full&${trusted}`, /^$/],
    [`${postgres.url}?sslmode=verify-full&${trusted}`, /set sslmode=verify-ca/],
    [`${postgres.url}?sslmode=verify-ca&${trusted}`, /^$/],
    [`${byName}?sslmode=verify-ca&sslrootcert=${tls.stranger}`, /Add sslrootcert/],
    [`${byName}?sslmode=prefer&sslrootcert=system`, /Add sslrootcert/],
    [`${byName}?sslmode=require&sslrootcert=lost.pem`, /^error: .*lost\.pem.*\n$/],
    [`${byName}?sslmode=no-verify`, /^$/],
  ] as const) {
    const listing = site.operate(url, 'players', 'Wren');
    const { stderr } = await listing.catch((error: unknown) => error as { stderr: string });
    expect(stderr, url).toMatch(outcome);
  }
});

test('warnings from Node, a library or a thread reach the log as JSON', async ({ site }) => {
  const noise = `
    import { Worker, isMainThread } from 'node:worker_threads';
    if (isMainThread) process.on('SIGUSR2', () => {
      process.emitWarning('from Node');
      console.warn('from a library');
      new Worker('console.error("from a thread")', { eval: true });
    });`;
  const node = site.node({
    DATABASE_URL: (await site.postgres()).url,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(noise)}`,
  });
  await node.url();
  node.child.kill('SIGUSR2');
  await expect
    .poll(() => said(node, /^from/).sort())
    .toEqual(['from Node', 'from a library', 'from a thread']);
});
