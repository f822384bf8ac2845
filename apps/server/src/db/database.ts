import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';

import type { Closers } from '../closers';
import type { Settings } from '../settings';
import { StartError } from '../start-error';
import { startEmbedded } from './embedded';
import { type Express, expressPool, preparing, unprepared } from './express';
import { type Prisma, PrismaClient } from './generated/client';
import { migrate, readMigrations } from './migrate';

/** The client itself. Services use it only to begin a transaction or to hand to a store. */
export type Database = PrismaClient & { readonly express: Express; readonly pool: pg.Pool };

/**
 * What stores take: the client, or a transaction's handle. Inside a transaction only the handle
 * works, because the embedded database has one connection.
 */
export type Db = Prisma.TransactionClient;

const WAIT_MS = 15_000;

/** Connects to PostgreSQL, or starts the embedded one, and applies the migrations. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  { closers, log, onCrash }: { closers: Closers; log: Logger; onCrash: (error: Error) => void },
): Promise<Database> {
  const config: pg.PoolConfig = {
    ...(databaseUrl === undefined
      ? await startEmbedded(dataDir, closers, onCrash)
      : { connectionString: databaseUrl }),
    connectionTimeoutMillis: WAIT_MS,
  };
  function tended(pool: pg.Pool): pg.Pool {
    pool.on('error', (error) => log.warn({ err: error }, 'lost an idle database connection'));
    closers.add(() => pool.end());
    return pool;
  }
  const pool = tended(new pg.Pool(config));

  await applyMigrations(pool).catch((cause: unknown) => {
    if (cause instanceof StartError) throw cause;
    const setting = databaseUrl === undefined ? 'in DATA_DIR' : 'at DATABASE_URL';
    throw new StartError(`The database ${setting} cannot be used`, cause);
  });

  const database = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  closers.add(() => database.$disconnect());
  const express =
    databaseUrl === undefined ? unprepared(pool) : preparing(tended(expressPool(config, WAIT_MS)));
  return Object.assign(database, { express, pool });
}

export async function ping(db: Db): Promise<void> {
  await db.$queryRaw`SELECT 1`;
}

async function applyMigrations(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await migrate(client, await readMigrations());
  } finally {
    client.release();
  }
}
