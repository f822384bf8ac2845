import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';

import type { ClientBase } from 'pg';

import { MIGRATIONS } from '../shipped';
import { StartError } from '../start-error';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** Prisma's own lock and table, so that its tools agree with us on what has been applied. */
const PRISMA_LOCK = 72_707_369;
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
export async function migrate(client: ClientBase, migrations: readonly Migration[]): Promise<void> {
  await client.query('BEGIN');
  try {
    await client.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
    await client.query(CREATE_HISTORY);
    for (const migration of await missing(client, migrations)) {
      await client.query(migration.sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), checksum(migration), migration.name],
      );
    }
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK');
    throw error;
  }
}

async function missing(client: ClientBase, migrations: readonly Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations',
  );
  for (const row of rows) {
    const known = migrations.find(({ name }) => name === row.name);
    if (!known) {
      throw new StartError(
        `The database has the migration ${row.name}, which this version lacks: upgrade Under Par`,
      );
    }
    if (checksum(known) !== row.checksum) {
      throw new StartError(`The migration ${row.name} was edited after the database applied it`);
    }
  }
  return migrations.filter(({ name }) => !rows.some((row) => row.name === name));
}

function checksum({ sql }: Migration): string {
  return createHash('sha256').update(sql).digest('hex');
}
