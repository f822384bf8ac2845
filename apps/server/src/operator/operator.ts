import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';

import { type Logger, pino } from 'pino';

import { carryOut, type Order, type Outcome } from '../features/moderation/service';
import { Closers } from '../platform/closers';
import { DataFolderInUse } from '../platform/data-folder';
import { type Database, openDatabase, openPool } from '../platform/db/database';
import type { Opening } from '../platform/db/opening';
import type { Settings } from '../platform/settings';
import { StartError } from '../platform/start-error';
import { restoreBackup, type Restored, writeBackup } from './backups';
import { knock, openDoor } from './door';

type Request =
  | Order
  | { readonly task: 'backup' }
  | { readonly task: 'restore'; readonly path: string; readonly overwrite: boolean };

type Answer<Value> = { readonly value: Value } | { readonly problem: string };

/** Takes the operator's commands for an embedded database, until the function that it gives is called. */
export function serveOperator(
  db: Database,
  settings: Settings,
  log: Logger,
): Promise<() => Promise<void>> {
  async function run(request: Request): Promise<unknown> {
    if (request.task === 'restore')
      return restoreBackup(db.pool, settings, request.path, request.overwrite);
    if (request.task !== 'backup') return carryOut(db, request);
    // The server may not be allowed to write where the operator is.
    const path = join(settings.dataDir, `backup-${randomUUID()}`);
    await writeBackup(db.pool, settings, path);
    return path;
  }

  return openDoor(settings.dataDir, log, async (request, response) => {
    const answer: Answer<unknown> = await run((await json(request)) as Request).then(
      (value) => ({ value }),
      (error: unknown) => {
        if (error instanceof StartError) return { problem: error.message };
        throw error;
      },
    );
    response.end(JSON.stringify(answer));
  });
}

/** Finds players, or hides a name or a result. */
export async function moderate(settings: Settings, order: Order): Promise<Outcome> {
  checkInstalled(settings);
  return reach(
    async (opening) => carryOut(await openDatabase(settings, opening), order),
    () => ask<Outcome>(settings, order),
  );
}

/** Writes a backup. It applies no migration, so it can come just before an upgrade. */
export async function backUp(settings: Settings, path: string, overwrite: boolean): Promise<void> {
  checkInstalled(settings);
  if (!overwrite && existsSync(path))
    throw new StartError(`${path} exists: choose another name, or add --overwrite`);
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await reach(
      async (opening) => writeBackup(await openPool(settings, opening), settings, draft),
      async () => {
        const made = await ask<string>(settings, { task: 'backup' });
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
  return reach(
    async (opening) => restoreBackup(await openPool(settings, opening), settings, path, overwrite),
    () => ask<Restored>(settings, { task: 'restore', path: resolve(path), overwrite }),
  );
}

/** Opening an embedded database would make one, and a typing slip would then go unnoticed. */
function checkInstalled({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl !== undefined || existsSync(join(dataDir, 'postgres'))) return;
  throw new StartError(
    `DATA_DIR ${dataDir} holds no database: give the server's DATA_DIR or DATABASE_URL`,
  );
}

/** Works on the database itself, unless it is embedded in a running server. */
async function reach<Value>(
  directly: (opening: Opening) => Promise<Value>,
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

async function ask<Value>({ dataDir }: Settings, request: Request): Promise<Value> {
  const answer = (await knock(dataDir, request).catch((cause: unknown) => {
    throw new StartError(`The server that uses DATA_DIR ${dataDir} did not answer`, cause);
  })) as Answer<Value>;
  if ('problem' in answer) throw new StartError(answer.problem);
  return answer.value;
}
