import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';

import type { Settings } from '../settings';
import { StartError } from '../start-error';
import { explain } from './advice';
import { startEmbedded } from './embedded';
import { startCare } from './embedded-care';
import { type Prisma, PrismaClient } from './generated/client';
import { migrate, readMigrations } from './migrate';
import type { Opening } from './opening';
import { createPool, WAIT_MS } from './pool';
import { Postgres } from './postgres';
import { type PreparedQuery, preparing, unprepared } from './prepared-query';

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

type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Connects to PostgreSQL, or starts the embedded one, for a backup or a restore. */
export async function openPool(place: Place, opening: Opening): Promise<pg.Pool> {
  const { databaseUrl, dataDir } = place;
  if (databaseUrl === undefined) return createPool(await startEmbedded(dataDir, opening), opening);
  return (await Postgres.reach(databaseUrl, opening)).pool('maintenance');
}

/** The same for play, with the migrations applied. */
export async function openDatabase(place: Place, opening: Opening): Promise<Database> {
  const { databaseUrl } = place;
  const { pool, preparedQuery, schema } =
    databaseUrl === undefined
      ? await openEmbedded(place, opening)
      : await openPostgres(databaseUrl, opening);
  const database = new PrismaClient({
    // Prisma names the schema in each query, where plain SQL follows the search path.
    adapter: new PrismaPg(pool, { schema }),
    // The other formats take a stack trace at every query, to name a line of the bundle.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  opening.closers.add(() => database.$disconnect());
  return Object.assign(database, { preparedQuery, pool });
}

/** Changes nothing, but is refused by a database that only reads, as a demoted one does. */
export async function ping({ pool }: Database): Promise<void> {
  await pool.query('DELETE FROM _prisma_migrations WHERE false');
}

async function openEmbedded(place: Place, opening: Opening) {
  const pool = await openPool(place, opening);
  await applyMigrations(pool, 'in DATA_DIR');
  opening.closers.add(startCare(pool, opening.log));
  return { pool, preparedQuery: unprepared(pool), schema: 'public' };
}

async function openPostgres(url: string, opening: Opening) {
  const postgres = await Postgres.reach(url, opening);
  await applyMigrations(postgres.pool('maintenance'), 'at DATABASE_URL');
  const preparedQuery = preparing(postgres.pool('prepared'));
  return { pool: postgres.pool('play'), preparedQuery, schema: postgres.schema };
}

async function applyMigrations(pool: pg.Pool, where: string): Promise<void> {
  try {
    const client = await pool.connect();
    await migrate(client, await readMigrations()).finally(() => client.release());
  } catch (cause) {
    if (cause instanceof StartError) throw cause;
    throw explain(`The database ${where} cannot be used`, cause);
  }
}
