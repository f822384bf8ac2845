// A PostgreSQL that does not refuse connections, and yet does not do its work.
import { expect } from '@playwright/test';
import { type Client, refusalOf } from '@under-par/server/testing';

import { scoutRace } from '../support/race';
import { lobbyOf } from './fixtures';
import { expectReadiness, said, test } from './site';

test.describe.configure({ mode: 'parallel' });

const ABOUT_DATABASE = /^the database/;
const LOST_AND_BACK = ['the database cannot be used', 'the database works again'];

const botMoves = (client: Client) =>
  client.heard('room:progress').filter(({ playerId }) => playerId !== client.player.id).length;

test('a node says when its database goes silent, mends itself, and stops in time', async ({
  site,
}) => {
  const relay = await site.relay(await site.postgres());
  const node = site.node({ DATABASE_URL: relay.url });
  const ann = await site.guest(node);
  const code = await lobbyOf(ann);
  await ann.api.room.addBot.mutate({ code, strength: 'pro' });
  await ann.api.room.start.mutate({ code });
  const { attempt } = await scoutRace(ann, code);

  relay.silence();
  await expectReadiness(node, { status: 503, database: false, sweepers: false });
  expect((await fetch(`${await node.url()}/readyz?exclude=database`)).status).toBe(200);
  const before = botMoves(ann);
  relay.resume();
  await expectReadiness(node, { status: 200 });
  await expect.poll(() => botMoves(ann)).toBeGreaterThan(before);
  await ann.play(attempt, 'd');
  expect(said(node, ABOUT_DATABASE)).toEqual(LOST_AND_BACK);
  expect(said(node, /bots/)).toEqual(['could not settle bots', 'settling bots again']);

  // A bot's next turn is being stored. A prepared statement's text is not sent again, but its values are.
  await relay.silenceAfter('"strength":"pro"');
  expect(await node.stop('SIGTERM')).toBe(0);
});

test('the locks of a node that vanishes in a transaction are released', async ({ site }) => {
  const postgres = await site.postgres();
  const relay = await site.relay(postgres);
  const [lost, other] = [relay, postgres].map(({ url }) => site.node({ DATABASE_URL: url }));
  const ann = await site.guest(lost!);
  const { code } = await ann.api.room.create.mutate({ level: 'easy' });
  const bob = await site.guest(other!);

  const locked = relay.silenceAfter('FOR NO KEY UPDATE');
  const starting = refusalOf(ann.api.room.start.mutate({ code }));
  await locked;
  await lost!.stop('SIGKILL');
  await starting;
  await expect(postgres.sql('SELECT FROM room FOR UPDATE NOWAIT')).rejects.toThrow(/lock/);
  expect((await bob.api.room.join.mutate({ code })).members).toHaveLength(2);
});

test('a node on a demoted database says so, and finds the new primary', async ({ site }) => {
  const postgres = await site.postgres();
  const node = site.node({ DATABASE_URL: postgres.url });
  const ann = await site.guest(node);

  // Sessions keep this for life, as they keep the server that they reached.
  await postgres.sql(
    'ALTER DATABASE postgres SET default_transaction_read_only = on',
    'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND datname IS NOT NULL',
  );
  await expect.poll(() => node.stderr).toContain('in a read-only transaction');
  await expectReadiness(node, { status: 503, database: false });
  await site.operate(postgres.url, 'backup', 'golf.backup');

  await postgres.sql(
    'SET default_transaction_read_only = off',
    'ALTER DATABASE postgres RESET ALL',
  );
  await expectReadiness(node, { status: 200 });
  await expect(() => ann.api.room.create.mutate({ level: 'easy' })).toPass();
  expect(said(node, ABOUT_DATABASE).slice(-2)).toEqual(LOST_AND_BACK);
});

test('a start and a backup wait out long statements, but not silence', async ({ site }) => {
  const postgres = await site.postgres();
  const first = site.node({ DATABASE_URL: postgres.url });
  await first.url();
  await first.stop();
  await postgres.sql("ALTER ROLE postgres SET statement_timeout = '2s'");
  const relay = await site.relay(postgres);

  const held = postgres.sql(
    'SET statement_timeout = 0',
    'BEGIN; LOCK _prisma_migrations; SELECT pg_sleep(20); COMMIT',
  );
  const sleepers = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
  await expect.poll(() => postgres.sql(sleepers)).toBe('1');
  void relay.silenceAfter('BEGIN');
  await Promise.all([
    held,
    site.node({ DATABASE_URL: postgres.url }).url(),
    site.operate(postgres.url, 'backup', 'slow.backup'),
    expect(site.operate(relay.url, 'backup', 'lost.backup')).rejects.toThrow('The backup failed'),
  ]);
});

test('SIGTERM ends a start that waits for a silent database', async ({ site }) => {
  const relay = await site.relay(await site.postgres());
  const connecting = relay.silenceAfter('client_encoding');
  const node = site.node({ DATABASE_URL: relay.url });
  await connecting;
  expect(await node.stop('SIGTERM')).toBe(0);
  expect(said(node)).toEqual(['stopping without waiting any longer for work under way']);
});
