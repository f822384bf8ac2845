import pg from 'pg';

import type { Opening } from './opening';

/** For a connection, and for a transaction. */
export const WAIT_MS = 15_000;

/** A pool that outlives its connections, and is closed with the rest. */
export function createPool(config: pg.PoolConfig, { closers, log }: Opening): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: WAIT_MS, ...config });
  pool.on('error', (error) => log.warn({ err: error }, 'lost an idle database connection'));
  // One that is in use tells its user, but would also end the process if nobody listened.
  pool.on('connect', (client) => client.on('error', () => undefined));
  closers.add(() => pool.end());
  return pool;
}
