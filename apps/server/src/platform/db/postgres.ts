import assert from 'node:assert/strict';

import pg from 'pg';

import { StartError } from '../start-error';
import { DeadConnectionDetector } from './dead-connections';
import { createPool, type OpenContext, WAIT_MS } from './pool';
import { databaseError, readPostgresUrl } from './postgres-url';

const READ_ONLY = '25006';

/** These make PostgreSQL end the sessions of a node that has vanished, which frees its locks. */
const SESSION_TIMEOUTS = {
  idle_in_transaction_session_timeout: '10s',
  idle_session_timeout: '1min',
  tcp_keepalives_idle: '10s',
  tcp_keepalives_interval: '5s',
  tcp_user_timeout: '30s',
};

/** For each purpose, the options of its pool and the settings of its sessions. */
const POOLS = {
  // Compiling a statement takes 100 ms or more, and none of ours runs long enough to repay that.
  general: {
    // A new connection must plan every statement again, so keep one for nearly as long as the server will.
    options: { idleTimeoutMillis: 50_000 },
    settings: { ...SESSION_TIMEOUTS, lock_timeout: WAIT_MS, jit: 'off' },
  },
  // Actions, attempts, sessions and bots' turns each send one statement at a time, so none waits.
  prepared: {
    options: { max: 4, query_timeout: WAIT_MS },
    settings: {
      ...SESSION_TIMEOUTS,
      lock_timeout: WAIT_MS,
      // Each statement is planned once, perhaps while its tables are small, so insist on indexes.
      plan_cache_mode: 'force_generic_plan',
      enable_seqscan: 'off',
      enable_hashjoin: 'off',
      enable_mergejoin: 'off',
    },
  },
  // A migration, a backup or a restore may take long, so lift the role's time limits.
  maintenance: {
    options: { max: 1, idleTimeoutMillis: 100 },
    settings: {
      ...SESSION_TIMEOUTS,
      idle_in_transaction_session_timeout: '1min',
      statement_timeout: 0,
      lock_timeout: 0,
    },
  },
};

/** A PostgreSQL server, and pools that replace their connections to it after a failover. */
export class Postgres {
  readonly #config: pg.PoolConfig;
  readonly #deadConnections: DeadConnectionDetector;
  readonly #pools: pg.Pool[] = [];
  /** The connections that were made since the last sign of a failover. */
  #current = new WeakSet<pg.ClientBase>();
  #schema: string | undefined;

  private constructor(
    connectionString: string,
    private readonly context: OpenContext,
  ) {
    this.#config = { connectionString, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
    this.#deadConnections = new DeadConnectionDetector(this.#config, context);
  }

  /** Finds the schema that holds our tables, or will. Throws a StartError if it cannot. */
  static async connect(url: string, context: OpenContext): Promise<Postgres> {
    const { connectionString, schema } = readPostgresUrl(url);
    const postgres = new Postgres(connectionString, context);
    postgres.#schema = schema;
    postgres.#schema = await findSchema(postgres.pool('maintenance'));
    return postgres;
  }

  get schema(): string | undefined {
    return this.#schema;
  }

  pool(purpose: keyof typeof POOLS): pg.Pool {
    const { options, settings } = POOLS[purpose];
    const onConnect = (client: pg.ClientBase) => this.#setUpSession(client, settings);
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
    const pool = createPool({ ...this.#config, ...options, onConnect }, this.context);
    pool.on('release', (error, client) => {
      if (error instanceof pg.DatabaseError && error.code === READ_ONLY)
        this.#replaceConnections(client);
      if (!this.#current.has(client)) destroy(client);
    });
    this.#pools.push(pool);
    return pool;
  }

  /** Uses SET, because a pooler such as PgBouncer refuses unknown start-up parameters. */
  async #setUpSession(
    client: pg.ClientBase,
    settings: Record<string, string | number>,
  ): Promise<void> {
    assert(client instanceof pg.Client);
    this.#current.add(client);
    await this.#deadConnections.watch(client, () => this.#replaceConnections(client));
    const statements = Object.entries(settings).map(([name, value]) => `SET ${name} = '${value}'`);
    if (this.#schema) statements.push(`SET search_path = ${pg.escapeIdentifier(this.#schema)}`);
    await client.query(statements.join(';'));
  }

  /** If one connection leads to a dead or read-only server, the others do too, so drop them all. */
  #replaceConnections(failed: pg.ClientBase): void {
    if (!this.#current.has(failed)) return;
    this.#current = new WeakSet();
    for (const pool of this.#pools) {
      // A connection is dropped when it is released, so borrow and release each idle one.
      for (let idle = pool.idleCount; idle > 0; idle--) {
        pool
          .connect()
          .then((client) => client.release())
          .catch(() => undefined);
      }
    }
  }
}

/** Closes a connection without waiting for the server, which may never answer. */
function destroy(client: pg.PoolClient): void {
  void client.end();
  client.connection.stream.destroy();
}

async function findSchema(pool: pg.Pool): Promise<string> {
  let found: { schema: string | null; path: string } | undefined;
  try {
    const sql = "SELECT current_schema() AS schema, current_setting('search_path') AS path";
    [found] = (await pool.query<NonNullable<typeof found>>(sql)).rows;
  } catch (cause) {
    throw databaseError('The database at DATABASE_URL cannot be used', cause);
  }
  if (found?.schema) return found.schema;
  throw new StartError(
    `The database at DATABASE_URL has no schema ${found?.path ?? ''} that this role may use: make it with CREATE SCHEMA`,
  );
}
