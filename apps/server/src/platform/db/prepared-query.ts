import pg from 'pg';

interface Statement {
  readonly name: string;
  readonly text: string;
}

/** Runs the statements that actions take. Prisma would double their cost. */
export type PreparedQuery = <Row extends object>(
  statement: Statement,
  values: unknown[],
) => Promise<Row[]>;

/** Our times are UTC, which pg would read as local. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text}Z`));

export function preparing(pool: pg.Pool): PreparedQuery {
  return async <Row extends object>(statement: Statement, values: unknown[]) =>
    (await pool.query<Row>({ ...statement, values, types })).rows;
}

/** For the embedded database, whose one session would keep a name after a client has forgotten it. */
export function unprepared(pool: pg.Pool): PreparedQuery {
  return async <Row extends object>({ text }: Statement, values: unknown[]) =>
    (await pool.query<Row>({ text, values, types })).rows;
}
