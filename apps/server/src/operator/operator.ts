import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

import { type Logger, pino } from 'pino';

import { Closers } from '../closers';
import { DataFolderInUse } from '../data-folder';
import { type Database, openDatabase } from '../db/database';
import type { Settings } from '../settings';
import { StartError } from '../start-error';
import { knock, openDoor } from './door';
import { carryOut, order, type Order, type Outcome } from './orders';

/** Takes the operator's orders for an embedded database, until the function that it gives is called. */
export function serveOperator(
  db: Database,
  dataDir: string,
  log: Logger,
): Promise<() => Promise<void>> {
  return openDoor(dataDir, log, async (request, response) => {
    response.end(JSON.stringify(await carryOut(db, order.parse(await json(request)))));
  });
}

/** Carries an order out on the installation that these settings name, running or not. */
export async function operate(settings: Settings, given: Order): Promise<Outcome> {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl === undefined && !existsSync(join(dataDir, 'postgres'))) {
    throw new StartError(
      `DATA_DIR ${dataDir} holds no database; give the server's DATA_DIR or DATABASE_URL`,
    );
  }
  const closers = new Closers();
  try {
    const log = pino({ level: 'silent' });
    return await carryOut(
      await openDatabase(settings, { closers, log, onCrash: () => undefined }),
      given,
    );
  } catch (error) {
    if (!(error instanceof DataFolderInUse)) throw error;
    return await knock(dataDir, given).then(
      (response) => response.json() as Promise<Outcome>,
      (cause: unknown) => {
        throw new StartError(`The server that uses DATA_DIR ${dataDir} did not answer`, cause);
      },
    );
  } finally {
    await closers.run();
  }
}
