import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';

import type { Settings } from '../settings';
import { StartError } from '../start-error';
import { scheduleMaintenance, startEmbedded } from './embedded';
import { type Prisma, PrismaClient } from './generated/client';
import { migrate, readMigrations } from './migrate';
import { createPool, type OpenContext, type PreparedQuery, preparedQueryOn, WAIT_MS } from './pool';
import { Postgres } from './postgres';
import { databaseError } from './postgres-url';
import { statementNamer } from './statement-names';

/** The client itself. Services use it only to begin a transaction or to hand to a store. */
export type Database = PrismaClient & {
  readonly preparedQuery: PreparedQuery;
  readonly pool: pg.Pool;
};

/**
 * What stores take: the client, or a transaction's handle. Inside a transaction only the handle
 * works, because the embedded database has one connection.
 */
export type Db = Prisma.TransactionClient;

type DatabaseSettings = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Connects to PostgreSQL, or starts the embedded one. It migrates nothing, as a backup needs. */
export async function openPool(settings: DatabaseSettings, context: OpenContext): Promise<pg.Pool> {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl === undefined) return createPool(await startEmbedded(dataDir, context), context);
  return (await Postgres.connect(databaseUrl, context)).pool('maintenance');
}

/** Opens the database, applies the missing migrations, and returns its Prisma client. */
export async function openDatabase(
  settings: DatabaseSettings,
  context: OpenContext,
): Promise<Database> {
  const { databaseUrl } = settings;
  const { pool, preparedQuery, ...options } =
    databaseUrl === undefined
      ? await openEmbedded(settings, context)
      : await openPostgres(databaseUrl, context);
  const database = new PrismaClient({
    // Prisma needs the schema's name: unlike plain SQL, it does not follow the search path.
    adapter: new PrismaPg(pool, options),
    // The other formats capture a stack trace at every query, which is slow.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  context.closers.add(() => database.$disconnect());
  return Object.assign(database, { preparedQuery, pool });
}

/** A write that changes nothing, so that it also fails on a database that has become read-only. */
export async function ping({ pool }: Database): Promise<void> {
  await pool.query('DELETE FROM _prisma_migrations WHERE false');
}

async function openEmbedded(settings: DatabaseSettings, context: OpenContext) {
  const pool = await openPool(settings, context);
  await applyMigrations(pool, 'in DATA_DIR');
  context.closers.add(scheduleMaintenance(pool, settings.dataDir, context.log));
  // PGlite's one session outlives a connection, so a new one could not prepare the same name again.
  return { pool, preparedQuery: preparedQueryOn(pool, { named: false }), schema: 'public' };
}

async function openPostgres(url: string, context: OpenContext) {
  const postgres = await Postgres.connect(url, context);
  await applyMigrations(postgres.pool('maintenance'), 'at DATABASE_URL');
  const preparedQuery = preparedQueryOn(postgres.pool('prepared'), { named: true });
  const pool = postgres.pool('general');
  return { pool, preparedQuery, schema: postgres.schema, statementNameGenerator: statementNamer() };
}

async function applyMigrations(pool: pg.Pool, where: string): Promise<void> {
  try {
    const client = await pool.connect();
    await migrate(client, await readMigrations()).finally(() => client.release());
  } catch (cause) {
    if (cause instanceof StartError) throw cause;
    throw databaseError(`The database ${where} cannot be used`, cause);
  }
}
