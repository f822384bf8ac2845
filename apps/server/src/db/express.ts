import pg from 'pg';

interface Statement {
  readonly name: string;
  readonly text: string;
}

/** Runs the statements that actions take. Prisma would double their cost. */
export type Express = <Row extends object>(
  statement: Statement,
  values: unknown[],
) => Promise<Row[]>;

/** A plan that is made once must not be one that suits only a table that is still small. */
const PLAN_ONCE = `SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off`;

/** Our times are UTC, which pg would read as local. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text}Z`));

/** A pool of one connection, so that actions never queue behind other work. */
export function expressPool(config: pg.PoolConfig, timeoutMs: number): pg.Pool {
  return new pg.Pool({
    ...config,
    max: 1,
    // Every action waits for this connection, so one that has gone silent must be replaced.
    query_timeout: timeoutMs,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
    onConnect: (client) => client.query(PLAN_ONCE),
  });
}

export function preparing(pool: pg.Pool): Express {
  return async <Row extends object>(statement: Statement, values: unknown[]) =>
    (await pool.query<Row>({ ...statement, values, types })).rows;
}

/** For the embedded database, whose one session would keep a name after a client has forgotten it. */
export function unprepared(pool: pg.Pool): Express {
  return async <Row extends object>({ text }: Statement, values: unknown[]) =>
    (await pool.query<Row>({ text, values, types })).rows;
}
