import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';

import type { ClientBase } from 'pg';

import { StartError } from '../start-error';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** The folder is in the source tree, or beside the bundle. */
export const MIGRATIONS = new URL(
  import.meta.url.endsWith('.ts') ? '../../../prisma/migrations/' : './migrations/',
  import.meta.url,
);

/** Prisma's own lock and table, so that its tools agree with us on what has been applied. */
const PRISMA_LOCK = 72_707_369;
const DEADLOCK = '40P01';
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(MIGRATIONS, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => ({
      name,
      sql: await readFile(new URL(`${name}/migration.sql`, MIGRATIONS), 'utf8'),
    })),
  );
}

/** Applies what is missing, all or nothing. Servers that start together take turns. */
export function migrate(client: ClientBase, migrations: readonly Migration[]): Promise<void> {
  return withSchemaLock(client, () => applyMissing(client, migrations));
}

/** Runs work in a transaction that no other change of the schema can overlap. */
export async function withSchemaLock<Value>(
  client: ClientBase,
  work: () => Promise<Value>,
  tries = 5,
): Promise<Value> {
  await client.query('BEGIN');
  try {
    await client.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
    const value = await work();
    await client.query('COMMIT');
    return value;
  } catch (error) {
    // A rollback fails only if the connection is lost, and then the first error says why.
    await client.query('ROLLBACK').catch(() => undefined);
    // Locking whole tables can deadlock with a transaction of a node that is still running.
    const isDeadlock = (error as { code?: unknown }).code === DEADLOCK;
    if (isDeadlock && tries > 1) return withSchemaLock(client, work, tries - 1);
    throw error;
  }
}

export async function applyMissing(
  client: ClientBase,
  migrations: readonly Migration[],
): Promise<void> {
  await client.query(CREATE_HISTORY);
  for (const migration of missingMigrations(
    'The database',
    await readHistory(client),
    migrations,
  )) {
    await client.query(migration.sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum(migration), migration.name],
    );
  }
}

interface AppliedMigration {
  readonly name: string;
  readonly checksum: string;
}

export async function readHistory(client: ClientBase): Promise<AppliedMigration[]> {
  const history = 'SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1';
  return (await client.query<AppliedMigration>(history)).rows;
}

/** Throws if the history has an unknown or edited migration. `source` names it in that error. */
export function missingMigrations(
  source: string,
  history: readonly AppliedMigration[],
  migrations: readonly Migration[],
): Migration[] {
  for (const applied of history) {
    const known = migrations.find(({ name }) => name === applied.name);
    if (!known) {
      throw new StartError(
        `${source} has the migration ${applied.name}, which this version lacks: upgrade Under Par, or restore a backup from before that upgrade`,
      );
    }
    if (checksum(known) !== applied.checksum) {
      throw new StartError(`The migration ${applied.name} was edited after it was applied`);
    }
  }
  return migrations.filter(({ name }) => !history.some((applied) => applied.name === name));
}

function checksum({ sql }: Migration): string {
  return createHash('sha256').update(sql).digest('hex');
}
