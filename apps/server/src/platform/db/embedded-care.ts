import type pg from 'pg';
import type { Logger } from 'pino';

const EVERY_MS = 60_000;

/** Autovacuum's rule. Each table is a statement of its own, so that actions can pass between. */
const WORN_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON oid = relid
  WHERE n_mod_since_analyze > 50 + 0.1 * reltuples`;

/**
 * The embedded Postgres has no background processes. Left alone it would keep its whole log, replay
 * it all after a kill, and plan for tables that it believes to be empty.
 */
export async function careFor(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(WORN_TABLES);
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
  await pool.query('CHECKPOINT');
}

/** Does so until the function that it gives is called. */
export function startCare(pool: pg.Pool, log: Logger): () => void {
  const timer = setInterval(() => {
    careFor(pool).catch((err: unknown) => log.warn({ err }, 'could not vacuum the database'));
  }, EVERY_MS);
  return () => clearInterval(timer);
}
