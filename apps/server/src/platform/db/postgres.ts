import assert from 'node:assert/strict';

import pg from 'pg';

import { StartError } from '../start-error';
import { explain } from './advice';
import type { Opening } from './opening';
import { createPool, WAIT_MS } from './pool';
import { readPostgresUrl } from './postgres-url';
import { SilenceWatch } from './silence';

const READ_ONLY = '25006';

/** The server ends the session of a node that has vanished, and so frees its locks. */
const MORTAL = {
  idle_in_transaction_session_timeout: '10s',
  idle_session_timeout: '1min',
  tcp_keepalives_idle: '10s',
  tcp_keepalives_interval: '5s',
  tcp_user_timeout: '30s',
};

/** What a pool can be for: its options, and the settings of its sessions. */
const USES = {
  play: { options: {}, settings: { ...MORTAL, lock_timeout: WAIT_MS } },
  // One connection, so that actions never queue behind other work.
  prepared: {
    options: { max: 1, query_timeout: WAIT_MS },
    settings: {
      ...MORTAL,
      lock_timeout: WAIT_MS,
      // A plan that is made once must not be one that suits only a table that is still small.
      plan_cache_mode: 'force_generic_plan',
      enable_seqscan: 'off',
      enable_hashjoin: 'off',
      enable_mergejoin: 'off',
    },
  },
  // A migration, a backup or a restore takes what it takes, whatever limits the role has.
  maintenance: {
    options: { max: 1, idleTimeoutMillis: 100 },
    settings: {
      ...MORTAL,
      idle_in_transaction_session_timeout: '1min',
      statement_timeout: 0,
      lock_timeout: 0,
    },
  },
};

/** A PostgreSQL server, and pools of connections to it that mend themselves after a failover. */
export class Postgres {
  readonly #config: pg.PoolConfig;
  readonly #silence: SilenceWatch;
  readonly #pools: pg.Pool[] = [];
  /** The connections that were made since the last sign of a failover. */
  #trusted = new WeakSet<pg.ClientBase>();
  #schema: string | undefined;

  private constructor(
    connectionString: string,
    private readonly opening: Opening,
  ) {
    this.#config = { connectionString, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
    this.#silence = new SilenceWatch(this.#config, opening);
  }

  /** Finds the schema that holds our tables, or will. If it cannot, it says what to mend. */
  static async reach(url: string, opening: Opening): Promise<Postgres> {
    const { connectionString, schema } = readPostgresUrl(url);
    const postgres = new Postgres(connectionString, opening);
    postgres.#schema = schema;
    postgres.#schema = await findSchema(postgres.pool('maintenance'));
    return postgres;
  }

  get schema(): string | undefined {
    return this.#schema;
  }

  pool(use: keyof typeof USES): pg.Pool {
    const { options, settings } = USES[use];
    const onConnect = (client: pg.ClientBase) => this.#prepare(client, settings);
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
    const pool = createPool({ ...this.#config, ...options, onConnect }, this.opening);
    pool.on('release', (error, client) => {
      if (error instanceof pg.DatabaseError && error.code === READ_ONLY) this.#redial(client);
      if (!this.#trusted.has(client)) hangUp(client);
    });
    this.#pools.push(pool);
    return pool;
  }

  /** By statements, because a pooler refuses start-up parameters that it does not know. */
  async #prepare(client: pg.ClientBase, settings: Record<string, string | number>): Promise<void> {
    assert(client instanceof pg.Client);
    this.#trusted.add(client);
    await this.#silence.watch(client, () => this.#redial(client));
    const statements = Object.entries(settings).map(([name, value]) => `SET ${name} = '${value}'`);
    if (this.#schema) statements.push(`SET search_path = ${pg.escapeIdentifier(this.#schema)}`);
    await client.query(statements.join(';'));
  }

  /** Where one connection leads to a lost or demoted server, so do its fellows. */
  #redial(witness: pg.ClientBase): void {
    if (!this.#trusted.has(witness)) return;
    this.#trusted = new WeakSet();
    for (const pool of this.#pools) {
      // Only a connection that is given back can be dropped, so the idle ones are borrowed.
      for (let idle = pool.idleCount; idle > 0; idle--) {
        pool
          .connect()
          .then((client) => client.release())
          .catch(() => undefined);
      }
    }
  }
}

/** Waits for no goodbye, which may never come. */
function hangUp(client: pg.PoolClient): void {
  void client.end();
  client.connection.stream.destroy();
}

async function findSchema(pool: pg.Pool): Promise<string> {
  let found: { schema: string | null; path: string } | undefined;
  try {
    const sql = "SELECT current_schema() AS schema, current_setting('search_path') AS path";
    [found] = (await pool.query<NonNullable<typeof found>>(sql)).rows;
  } catch (cause) {
    throw explain('The database at DATABASE_URL cannot be used', cause);
  }
  if (found?.schema) return found.schema;
  throw new StartError(
    `The database at DATABASE_URL has no schema ${found?.path ?? ''} that this role may use: make it with CREATE SCHEMA`,
  );
}
