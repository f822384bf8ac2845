import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { PGlite } from '@electric-sql/pglite';
import { Cluster, freePort, Node } from '@under-par/e2e/cluster';
import pg from 'pg';

import type { Processes } from './measure';

type Variables = Readonly<Record<string, string>>;

export type Query = <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;

/** The production build, running on a database of its own. */
export interface Site extends Processes {
  readonly nodes: readonly [Node, ...Node[]];
  /** Works on the database behind the server's back. The embedded one's server is stopped for it. */
  withDatabase<Value>(work: (query: Query) => Promise<Value>): Promise<Value>;
  remove(): Promise<void>;
}

export interface SiteOptions {
  /** Where the database is kept. */
  readonly parent?: string;
  readonly variables?: Variables;
  /** The built `under-par` command, if not today's. */
  readonly command?: string | undefined;
  /** PostgreSQL's, beyond its defaults. */
  readonly settings?: Variables;
}

/** Every racer comes from one address. The limits are still counted. */
const ONE_ADDRESS = { RATE_LIMIT_SCALE: '100000' };

/** On PostgreSQL with its default settings. More than one node are joined by Redis. */
export async function postgresSite(
  nodes: number,
  { parent, variables, command, settings = {} }: SiteOptions = {},
): Promise<Site & Pick<Cluster, 'postgres' | 'redis'>> {
  const cluster = await Cluster.start({
    nodes,
    variables: { ...ONE_ADDRESS, ...(nodes === 1 && { REDIS_URL: '' }), ...variables },
    postgres: { settings, ...(parent !== undefined && { parent }) },
    command,
  });
  const { postgres, redis } = cluster;
  return {
    postgres,
    redis,
    nodes: cluster.nodes as Site['nodes'],
    servers: cluster.nodes.map(({ pid }) => pid),
    stores: nodes === 1 ? [postgres.pid] : [postgres.pid, redis.pid],
    async withDatabase(work) {
      const client = new pg.Client(postgres.url);
      await client.connect();
      return work(queryOn(client)).finally(() => client.end());
    },
    remove: () => cluster.remove(),
  };
}

export async function embeddedSite({
  parent,
  variables,
  command,
}: SiteOptions = {}): Promise<Site> {
  const DATA_DIR = await mkdtemp(join(parent ?? tmpdir(), 'under-par-load-'));
  const node = new Node(
    await freePort(),
    {
      DATA_DIR,
      AUTH_SECRET: randomUUID(),
      ...ONE_ADDRESS,
      ...variables,
    },
    command,
  );
  await node.start();
  return {
    nodes: [node],
    get servers() {
      return [node.pid];
    },
    stores: [],
    async withDatabase(work) {
      await node.stop();
      const db = await PGlite.create(join(DATA_DIR, 'postgres'));
      return work(queryOn(db)).finally(() => db.close());
    },
    async remove() {
      await node.stop('SIGKILL');
      await rm(DATA_DIR, { recursive: true, force: true });
    },
  };
}

function queryOn(client: {
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}): Query {
  return async <Row>(sql: string, values?: unknown[]) =>
    (await client.query(sql, values)).rows as Row[];
}
