import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';

import { type Logger, pino } from 'pino';

import { carryOut, type Order, type Outcome } from '../features/moderation';
import { type Clock, systemClock } from '../platform/clock';
import { Closers } from '../platform/closers';
import { DataFolderInUse } from '../platform/data-folder';
import { type Database, openDatabase, openPool } from '../platform/db/database';
import { readCopy } from '../platform/db/embedded-copy';
import type { OpenContext } from '../platform/db/pool';
import type { Settings } from '../platform/settings';
import { StartError } from '../platform/start-error';
import { restoreBackup, type Restored, writeBackup } from './backups';
import { listenForCommands, sendCommand } from './command-server';

type Command =
  | Order
  | { readonly task: 'backup' }
  | { readonly task: 'restore'; readonly path: string; readonly overwrite: boolean };

type Answer<Value> = { readonly value: Value } | { readonly problem: string };

/** Runs the operator's commands on a server's embedded database. Returns the function to stop. */
export function serveOperator(
  db: Database,
  settings: Settings,
  { log, clock }: { log: Logger; clock: Clock },
): Promise<() => Promise<void>> {
  async function run(command: Command): Promise<unknown> {
    if (command.task === 'restore')
      return restoreBackup(db.pool, settings, command.path, command.overwrite);
    if (command.task !== 'backup') return carryOut(db, command, clock.now());
    // The server may lack the right to write to the operator's path, so the caller copies the file.
    const path = join(settings.dataDir, `backup-${randomUUID()}`);
    await readCopy(settings.dataDir, log, (copy) => writeBackup(copy, settings, path)).catch(
      (error: unknown) => {
        throw error instanceof StartError ? error : new StartError('The backup failed', error);
      },
    );
    return path;
  }

  return listenForCommands(settings.dataDir, log, async (request, response) => {
    const answer: Answer<unknown> = await run((await json(request)) as Command).then(
      (value) => ({ value }),
      (error: unknown) => {
        if (error instanceof StartError) return { problem: error.message };
        throw error;
      },
    );
    response.end(JSON.stringify(answer));
  });
}

/** Finds players, reads the moderators' queue or log, or carries out one of their acts. */
export async function moderate(settings: Settings, order: Order): Promise<Outcome> {
  checkDatabaseExists(settings);
  return directlyOrThroughServer(
    async (context) => carryOut(await openDatabase(settings, context), order, systemClock.now()),
    () => askServer<Outcome>(settings, order),
  );
}

/** Writes a backup. It applies no migration, so it can come just before an upgrade. */
export async function backUp(settings: Settings, path: string, overwrite: boolean): Promise<void> {
  checkDatabaseExists(settings);
  if (!overwrite && existsSync(path))
    throw new StartError(`${path} exists: choose another name, or add --overwrite`);
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await directlyOrThroughServer(
      async (context) => writeBackup(await openPool(settings, context), settings, draft),
      async () => {
        const made = await askServer<string>(settings, { task: 'backup' });
        await copyFile(made, draft).finally(() => rm(made));
      },
    );
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error instanceof StartError ? error : new StartError(`${path} cannot be written`, error);
  }
}

/** Replaces the database with a backup. Servers that run on it notice, and start afresh. */
export function restore(settings: Settings, path: string, overwrite: boolean): Promise<Restored> {
  return directlyOrThroughServer(
    async (context) => restoreBackup(await openPool(settings, context), settings, path, overwrite),
    () => askServer<Restored>(settings, { task: 'restore', path: resolve(path), overwrite }),
  );
}

/** Opening an embedded database creates it, which would hide a mistyped DATA_DIR. */
function checkDatabaseExists({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl !== undefined || existsSync(join(dataDir, 'postgres'))) return;
  throw new StartError(
    `DATA_DIR ${dataDir} holds no database: give the server's DATA_DIR or DATABASE_URL`,
  );
}

/** Opens the database, or falls back to the running server if that has locked the data folder. */
async function directlyOrThroughServer<Value>(
  directly: (context: OpenContext) => Promise<Value>,
  throughServer: () => Promise<Value>,
): Promise<Value> {
  const closers = new Closers();
  try {
    return await directly({ closers, log: pino({ level: 'silent' }), onCrash: () => undefined });
  } catch (error) {
    if (error instanceof DataFolderInUse) return await throughServer();
    throw error;
  } finally {
    await closers.run();
  }
}

async function askServer<Value>({ dataDir }: Settings, command: Command): Promise<Value> {
  const answer = (await sendCommand(dataDir, command).catch((cause: unknown) => {
    throw new StartError(`The server that uses DATA_DIR ${dataDir} did not answer`, cause);
  })) as Answer<Value>;
  if ('problem' in answer) throw new StartError(answer.problem);
  return answer.value;
}
