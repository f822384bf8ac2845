import { expect } from '@playwright/test';
import { Client } from '@under-par/server/testing';

import { Caddy } from '../support/caddy';
import { Cluster, type Node } from '../support/cluster';
import { test as base } from '../support/fixtures';
import { freePort } from '../support/free-port';

interface Fixtures {
  /** A new guest on a node. */
  guest: (node: Node) => Promise<Client>;
  /** The same player in another tab. */
  tab: (client: Client, node: Node) => Client;
}

export const test = base.extend<Fixtures, { cluster: Cluster; caddy: Caddy }>({
  cluster: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const variables = {
        PUBLIC_URL: `https://127.0.0.1:${await freePort()}`,
        TRUSTED_PROXIES: '127.0.0.1',
        METRICS_PORT: '0',
        RATE_LIMIT_SCALE: '1',
      };
      const cluster = await Cluster.start({ variables });
      await use(cluster);
      await cluster.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  caddy: [
    async ({ cluster: { nodes } }, use) => {
      const caddy = await Caddy.start(nodes[0]!.variables.PUBLIC_URL!, nodes);
      await use(caddy);
      await caddy.remove();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ cluster }, use) => use(cluster.nodes[0]!.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  tab: async ({}, use) => {
    const clients: Client[] = [];
    await use((client, { url }) => clients[clients.push(client.again(url)) - 1]!);
    for (const client of clients) client.close();
  },

  guest: ({ tab }, use) => use(async (node) => tab(await Client.enter(node.url), node)),
});

/** A lobby that they all watch. The first is the host. */
export async function lobbyOf(host: Client, ...others: Client[]) {
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  for (const client of others) await client.api.room.join.mutate({ code });
  for (const client of [host, ...others]) expect((await client.watch(code)).ok).toBe(true);
  return code;
}

/** The players whom this client's node says are watching. */
export async function online(client: Client, code: string) {
  const { members } = await client.api.room.get.query({ code });
  return members.flatMap((member) => (member.online && !member.bot ? member.playerId : [])).sort();
}

export function idsOf(...clients: Client[]) {
  return clients.map(({ player }) => player.id).sort();
}
