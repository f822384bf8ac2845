import type { ClientBase, Pool } from 'pg';

import {
  applyMissing,
  type Migration,
  missingMigrations,
  readHistory,
  withSchemaLock,
} from '../platform/db/migrate';
import { StartError } from '../platform/start-error';
import { FORMAT, type Header, type Part } from './backup-file';

export type { Pool };

const HISTORY = '_prisma_migrations';
/** A row that holds a long game takes 200 kB, and a fetch is handled in one piece. */
const ROWS_IN_FETCH = 200;

/** The lines of a backup, read from one snapshot, so that play can go on meanwhile. */
export async function* dump(pool: Pool, about: Omit<Header, 'migrations'>): AsyncGenerator<string> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const tables = await listTables(client);
    if (!tables.includes(HISTORY)) throw new StartError('The database holds nothing of Under Par');
    yield `${JSON.stringify({ ...FORMAT, ...about, migrations: await readHistory(client) })}\n`;
    let count = 0;
    for (const table of tables.filter((name) => name !== HISTORY)) {
      yield `${JSON.stringify(['table', table])}\n`;
      const name = client.escapeIdentifier(table);
      await client.query(
        `DECLARE dump CURSOR FOR SELECT row_to_json(t.*)::text AS json FROM ${name} t`,
      );
      for (;;) {
        const { rows } = await client.query<{ json: string }>(`FETCH ${ROWS_IN_FETCH} FROM dump`);
        if (rows.length === 0) break;
        count += rows.length;
        yield rows.map(({ json }) => `${json}\n`).join('');
      }
      await client.query('CLOSE dump');
    }
    yield `${JSON.stringify(['end', count])}\n`;
  } finally {
    await client.query('ROLLBACK').finally(() => client.release());
  }
}

interface LoadOptions {
  readonly read: () => AsyncIterable<Part>;
  readonly migrations: readonly Migration[];
  readonly overwrite: boolean;
  readonly beforeCommit: (header: Header) => Promise<void>;
}

/** Replaces the database with a backup, migrated to this version: all of it, or nothing. */
export async function load(
  pool: Pool,
  { read, migrations, overwrite, beforeCommit }: LoadOptions,
): Promise<Header> {
  const client = await pool.connect();
  return withSchemaLock(client, async () => {
    let header: Header | undefined;
    for await (const part of read()) {
      if ('header' in part) {
        header = part.header;
        const later = missingMigrations('The backup', header.migrations, migrations);
        await clear(client, overwrite);
        await applyMissing(
          client,
          migrations.filter((migration) => !later.includes(migration)),
        );
        // A row may point at a later one of its own table.
        await client.query('SET CONSTRAINTS ALL DEFERRED');
      } else {
        const name = client.escapeIdentifier(part.table);
        const insert = `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`;
        await client.query(insert, [`[${part.rows.join()}]`]);
      }
    }
    if (!header) throw new Error('A backup begins with its header');
    await client.query('SET CONSTRAINTS ALL IMMEDIATE');
    await resumeSequences(client);
    await applyMissing(client, migrations);
    await client.query('ANALYZE');
    await beforeCommit(header);
    return header;
  }).finally(() => client.release());
}

async function clear(client: ClientBase, overwrite: boolean): Promise<void> {
  const tables = await listTables(client);
  if (tables.length === 0) return;
  const names = tables.map((table) => client.escapeIdentifier(table)).join();
  if (!overwrite) {
    const isOurs = tables.includes('player') && tables.includes(HISTORY);
    // No player may be created between this check and the drop.
    if (isOurs) await client.query('LOCK player IN SHARE MODE');
    const hasData =
      !isOurs || (await client.query('SELECT FROM player WHERE NOT bot LIMIT 1')).rowCount;
    if (hasData) {
      throw new StartError(
        'The database is not empty, and nothing was changed: add --overwrite to replace all that it holds',
      );
    }
  }
  await client.query(`DROP TABLE ${names} CASCADE`);
}

/** Each table comes after those that its foreign keys refer to. */
async function listTables(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string; parents: string[] }>(`
    SELECT relname AS name, ARRAY(
      SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
      WHERE conrelid = child.oid
    ) AS parents
    FROM pg_class child
    WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace
    ORDER BY relname`);
  const [seen, ordered] = [new Set<string>(), [] as string[]];
  function visit(name: string): void {
    if (seen.has(name)) return;
    seen.add(name);
    rows.find((row) => row.name === name)?.parents.forEach(visit);
    ordered.push(name);
  }
  for (const { name } of rows) visit(name);
  return ordered;
}

/** Moves each sequence past the ids that were restored. */
async function resumeSequences(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ sql: string }>(`
    SELECT format('SELECT setval(pg_get_serial_sequence(%L, %L), max(%I)) FROM %I',
      quote_ident(table_name), column_name, column_name, table_name) AS sql
    FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`);
  for (const { sql } of rows) await client.query(sql);
}

/** Changes when a restore replaces the database, because that applies the migrations anew. */
export async function readDatabaseId(pool: Pool): Promise<string | undefined> {
  const first = `SELECT id FROM ${HISTORY} ORDER BY migration_name LIMIT 1`;
  return (await pool.query<{ id: string }>(first)).rows[0]?.id;
}
