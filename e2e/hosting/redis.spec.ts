// A Redis that answers, and yet does not do its work.
import { expect } from '@playwright/test';

import { freePort } from '../support/free-port';
import { idsOf, lobbyOf, online } from './fixtures';
import { expectReadiness, said, test } from './site';

test.describe.configure({ mode: 'parallel' });

test('a Redis that is full, demoted or flushed makes nobody look absent', async ({ site }) => {
  const [postgres, redis, successor] = await Promise.all([
    site.postgres(),
    site.redis(),
    site.redis(),
  ]);
  const relay = await site.relay(redis);
  const nodes = [1, 2].map(() => site.node({ DATABASE_URL: postgres.url, REDIS_URL: relay.url }));
  const [ann, bob] = await Promise.all([site.guest(nodes[0]!), site.guest(nodes[1]!)]);
  const expectRedis = (up: boolean) =>
    Promise.all(nodes.map((node) => expectReadiness(node, { status: 200, redis: up })));

  async function expectBothSeated() {
    const code = await lobbyOf(ann, bob);
    for (const client of [ann, bob]) expect(await online(client, code)).toEqual(idsOf(ann, bob));
    // Otherwise their calls alone would seat them.
    await postgres.sql(`UPDATE member SET "seenAt" = "seenAt" - interval '1 minute'`);
    expect((await ann.api.room.start.mutate({ code })).seats).toHaveLength(2);
  }

  const code = await lobbyOf(ann, bob);
  expect(await online(ann, code)).toEqual(idsOf(ann, bob));
  await redis.call('FLUSHALL');
  expect(await online(ann, code)).toEqual(idsOf(ann, bob));

  await redis.call('CONFIG', 'SET', 'maxmemory', '1');
  await expectBothSeated();
  await expectRedis(false);
  await redis.call('CONFIG', 'SET', 'maxmemory', '0');
  await expectRedis(true);

  await redis.call('REPLICAOF', '127.0.0.1', String(await freePort()));
  await expectBothSeated();
  await expectRedis(false);
  relay.target = successor.url;
  await expectRedis(true);
  bob.close();
  await expect.poll(() => online(ann, code)).toEqual(idsOf(ann));

  const [up, down] = ['connected to Redis', 'Redis refuses writes; going on without it'];
  for (const node of nodes) expect(said(node, /Redis/)).toEqual([up, down, up, down, up]);
});

test('the players of the one node that has lost Redis keep their seats', async ({ site }) => {
  const [postgres, redis] = await Promise.all([site.postgres(), site.redis()]);
  const relay = await site.relay(redis);
  const [linked, cutOff] = [redis, relay].map(({ url }) =>
    site.node({ DATABASE_URL: postgres.url, REDIS_URL: url }),
  );
  const [ann, bob] = await Promise.all([site.guest(linked!), site.guest(cutOff!)]);
  const code = await lobbyOf(ann, bob);

  relay.silence();
  await expectReadiness(cutOff!, { redis: false });
  const lists = async () => (await redis.call('KEYS', '*:watchers:*')).split('\n');
  await expect.poll(lists).toHaveLength(1);
  expect(await online(ann, code)).toEqual(idsOf(ann, bob));

  relay.resume();
  await expectReadiness(cutOff!, { redis: true });
});
