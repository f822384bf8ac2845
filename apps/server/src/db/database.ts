import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';

import type { Settings } from '../settings';
import { StartError } from '../start-error';
import { startEmbedded } from './embedded';
import { startCare } from './embedded-care';
import { type Express, expressPool, preparing, unprepared } from './express';
import { type Prisma, PrismaClient } from './generated/client';
import { migrate, readMigrations } from './migrate';
import type { Opening } from './opening';

/** The client itself. Services use it only to begin a transaction or to hand to a store. */
export type Database = PrismaClient & { readonly express: Express; readonly pool: pg.Pool };

/**
 * What stores take: the client, or a transaction's handle. Inside a transaction only the handle
 * works, because the embedded database has one connection.
 */
export type Db = Prisma.TransactionClient;

const WAIT_MS = 15_000;

type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** Connects to PostgreSQL, or starts the embedded one, and leaves its schema as it is. */
export async function openPool(place: Place, opening: Opening): Promise<pg.Pool> {
  const { databaseUrl, dataDir } = place;
  const address =
    databaseUrl === undefined
      ? await startEmbedded(dataDir, opening)
      : { connectionString: databaseUrl };
  return tended(new pg.Pool({ ...address, connectionTimeoutMillis: WAIT_MS }), opening);
}

/** The same, with the migrations applied. */
export async function openDatabase(place: Place, opening: Opening): Promise<Database> {
  const { databaseUrl } = place;
  const pool = await openPool(place, opening);
  await applyMigrations(pool).catch((cause: unknown) => {
    if (cause instanceof StartError) throw cause;
    const setting = databaseUrl === undefined ? 'in DATA_DIR' : 'at DATABASE_URL';
    throw new StartError(`The database ${setting} cannot be used`, cause);
  });

  const database = new PrismaClient({
    adapter: new PrismaPg(pool),
    // The other formats take a stack trace at every query, to name a line of the bundle.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  opening.closers.add(() => database.$disconnect());
  if (databaseUrl === undefined) opening.closers.add(startCare(pool, opening.log));
  const express =
    databaseUrl === undefined
      ? unprepared(pool)
      : preparing(tended(expressPool(pool.options, WAIT_MS), opening));
  return Object.assign(database, { express, pool });
}

export async function ping(db: Db): Promise<void> {
  await db.$queryRaw`SELECT 1`;
}

function tended(pool: pg.Pool, { closers, log }: Opening): pg.Pool {
  pool.on('error', (error) => log.warn({ err: error }, 'lost an idle database connection'));
  // One that is in use tells its user, but would also end the process if nobody listened.
  pool.on('connect', (client) => client.on('error', () => undefined));
  closers.add(() => pool.end());
  return pool;
}

async function applyMigrations(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await migrate(client, await readMigrations());
  } finally {
    client.release();
  }
}
