// Two nodes on one PostgreSQL and one Redis, with each player on a node of the test's choosing.
import { expect } from '@playwright/test';
import { RATES } from '@under-par/protocol';
import { type Client, refusalOf, scout } from '@under-par/server/testing';

import type { Cluster, Node } from '../support/cluster';
import { keepToOneDay } from '../support/day';
import { Product } from '../support/product';
import { scoutRace } from '../support/race';
import { idsOf, lobbyOf, online, test } from './fixtures';

const pair = ({ nodes }: Cluster) => nodes as [Node, Node];

const attemptOf = async (client: Client, code: string) =>
  (await client.api.room.get.query({ code })).attempt!;

const movers = (client: Client) => client.heard('room:progress').map(({ playerId }) => playerId);

/** How many of these tries get past the limit on renaming. */
async function renames(clients: Client[], tries: number) {
  let passed = 0;
  for (let turn = 0; turn < tries; turn++) {
    const renaming = clients[turn % clients.length]!.api.player.rename.mutate({ name: 'Wren' });
    const verdict = await refusalOf(renaming);
    expect(['not refused', '429 rate-limited']).toContain(verdict);
    if (verdict === 'not refused') passed++;
  }
  return passed;
}

test('a race, its bot and its presence span the nodes', async ({ cluster, guest, tab }) => {
  const [a, b] = pair(cluster);
  const [ann, bob] = [await guest(a), await guest(b)];
  const code = await lobbyOf(ann, bob);
  for (const client of [ann, bob]) expect(await online(client, code)).toEqual(idsOf(ann, bob));

  const { members } = await ann.api.room.addBot.mutate({ code, strength: 'pro' });
  const bot = members.find((member) => member.bot)!;
  await ann.api.room.start.mutate({ code });
  const { attempt, line } = await scoutRace(ann, code);
  for (const client of [ann, bob]) await expect.poll(() => movers(client)).toContain(bot.playerId);

  const bobElsewhere = tab(bob, a);
  await bobElsewhere.watch(code);
  await bob.emit('room:react', { code, reaction: 'clap' });
  await bob.play(await attemptOf(bob, code), line);
  await expect
    .poll(() => bobElsewhere.heard('attempt:changed').map(({ final }) => final))
    .toContain(true);
  expect(ann.heard('room:reaction')).toMatchObject([{ playerId: bob.player.id }]);
  await ann.play(attempt, line);
  await expect
    .poll(() => bob.heard('room:progress'))
    .toContainEqual(expect.objectContaining({ playerId: ann.player.id, left: 0 }));
  for (const client of [ann, bob]) {
    const { seats } = await client.api.room.get.query({ code });
    expect(seats.map(({ place }) => place).slice(0, 2)).toEqual([2, 1]);
  }

  bob.close();
  bobElsewhere.close();
  await expect.poll(() => online(ann, code)).toEqual(idsOf(ann));
});

test('both nodes deal the same hole, and keep one board', async ({ cluster, guest }) => {
  await keepToOneDay(cluster.nodes[0]!.url);
  const clients = await Promise.all(cluster.nodes.map(guest));
  const fresh = await Promise.all(clients.map(({ api }) => api.daily.start.mutate({ hole: 1 })));
  expect(fresh[1]!.columns).toEqual(fresh[0]!.columns);
  for (const [index, client] of clients.entries()) {
    const { attempt, line } = await scout(client, fresh[index]!);
    await client.play(attempt, line);
  }
  for (const { api } of clients) {
    const { rows } = await api.daily.leaderboard.query({ hole: 1 });
    expect(rows).toMatchObject(clients.map(({ player }) => ({ playerId: player.id, place: 1 })));
  }
});

test('the nodes share their rate limits, and a sign-out reaches both', async ({
  cluster,
  guest,
  tab,
}) => {
  const [a, b] = pair(cluster);
  const ann = await guest(a);
  const elsewhere = tab(ann, b);
  expect(await renames([ann, elsewhere], RATES.renames.count + 4)).toBe(RATES.renames.count);

  await lobbyOf(elsewhere);
  await ann.api.account.signOut.mutate({});
  await expect.poll(() => elsewhere.socket.connected).toBe(false);
});

for (const fault of ['stops', 'falls silent']) {
  test(`when Redis ${fault}, play goes on, and all resumes by itself`, async ({
    cluster,
    guest,
    tab,
  }) => {
    const { redis } = cluster;
    const [a, b] = pair(cluster);
    const [ann, bob, cat] = [await guest(a), await guest(b), await guest(a)];
    const code = await lobbyOf(ann, bob);
    const catElsewhere = tab(cat, b);
    await lobbyOf(catElsewhere);

    if (fault === 'stops') await redis.stop('SIGKILL');
    else redis.signal('SIGSTOP');
    const prompts = bob.heard('room:changed').length;
    await ann.api.room.start.mutate({ code });
    await expect.poll(() => bob.heard('room:changed').length).toBeGreaterThan(prompts);
    for (const client of [ann, bob]) expect(await online(client, code)).toEqual(idsOf(ann, bob));
    expect(await renames([bob], RATES.renames.count + 2)).toBe(RATES.renames.count);
    await cat.api.account.signOut.mutate({});
    const health = await fetch(`${a.url}/readyz`);
    expect([health.status, await health.json()]).toMatchObject([200, { redis: false }]);

    const scouted = await scoutRace(ann, code);
    await bob.play(await attemptOf(bob, code), scouted.line);
    const dan = await guest(b);
    await dan.api.room.join.mutate({ code });
    await dan.watch(code);

    if (fault === 'stops') await redis.start();
    else redis.signal('SIGCONT');
    await expect.poll(() => catElsewhere.socket.connected).toBe(false);
    await ann.play(scouted.attempt, scouted.line);
    for (const client of [bob, dan])
      await expect.poll(() => movers(client)).toContain(ann.player.id);
    const { seats } = await dan.api.room.get.query({ code });
    expect(seats.map(({ place }) => place)).toEqual([2, 1]);
    bob.close();
    await expect.poll(() => online(ann, code)).toEqual(idsOf(ann, dan));
  });
}

test('a Redis that turns a node down stops its start, and no log shows a password', async ({
  cluster,
}) => {
  const [a, b] = pair(cluster);
  const REDIS_URL = cluster.redis.url.replace('password', 'wrong-password');
  const refused = new Product({ ...a.variables, REDIS_URL });
  expect(await refused.ended).toBe(2);
  expect(refused.stderr).toMatch(/^error: REDIS_URL must .*WRONGPASS.*\n$/);
  for (const { stderr } of [refused, a.product, b.product]) {
    expect(stderr).not.toContain(new URL(cluster.redis.url).password);
  }
});

test('the players of a node that is killed are soon seen to be gone', async ({
  cluster,
  guest,
}) => {
  const [a, b] = pair(cluster);
  const [ann, bob] = [await guest(a), await guest(b)];
  const code = await lobbyOf(ann, bob);
  await b.stop('SIGKILL');
  await Promise.all([b.start(), expect.poll(() => online(ann, code)).toEqual(idsOf(ann))]);
});
