import pg from 'pg';
import type { Logger } from 'pino';

import type { Closers } from '../closers';

/** What the code that opens a database needs from its caller. */
export interface OpenContext {
  readonly closers: Closers;
  readonly log: Logger;
  /** Called when the embedded database has died and cannot be opened again. */
  readonly onCrash: (error: Error) => void;
}

/** The longest wait for a connection, a lock or a transaction. */
export const WAIT_MS = 15_000;

/** A pool that survives lost connections, and ends when `closers` run. */
export function createPool(config: pg.PoolConfig, { closers, log }: OpenContext): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: WAIT_MS, ...config });
  pool.on('error', (error) => log.warn({ err: error }, 'lost an idle database connection'));
  // A busy connection rejects its query, but also emits an error that would end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  closers.add(() => pool.end());
  return pool;
}

interface Statement {
  readonly name: string;
  readonly text: string;
}

/** Runs SQL through pg directly, for players' actions: Prisma would double their cost. */
export type PreparedQuery = <Row extends object>(
  statement: Statement,
  values: unknown[],
) => Promise<Row[]>;

/** Our timestamps are UTC, which pg would read as local time. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text}Z`));

/** With `named`, each connection prepares a statement once and then reuses its plan. */
export function preparedQueryOn(pool: pg.Pool, { named }: { named: boolean }): PreparedQuery {
  return async <Row extends object>({ name, text }: Statement, values: unknown[]) =>
    (await pool.query<Row>({ name: named ? name : undefined, text, values, types })).rows;
}
