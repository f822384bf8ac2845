// PGlite has one session, so a long read would hold up every action. It reads a copy instead.
import { constants } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import type { Pool } from 'pg';

import { Closers } from '../closers';
import { StartError } from '../start-error';
import { betweenCheckpoints, COPY_FOLDER, freeBytes, startEmbedded } from './embedded';
import { createPool, type OpenContext } from './pool';

/** Names the last checkpoint, from which recovery begins. */
const CONTROL = join('global', 'pg_control');
const LOG = 'pg_wal';
/** So that neither database runs out of disk while the copy exists. */
const SPARE_BYTES = 128 << 20;

/** Runs `read` on a private copy of a running embedded database, as it stood at one moment. */
export function readCopy<Value>(
  dataDir: string,
  log: OpenContext['log'],
  read: (pool: Pool) => Promise<Value>,
): Promise<Value> {
  return betweenCheckpoints(dataDir, async () => {
    const copy = join(dataDir, COPY_FOLDER);
    const closers = new Closers();
    closers.add(() => rm(copy, { recursive: true, force: true }));
    // If the copy's thread dies, the read fails, and says so.
    const context = { closers, log, onCrash: () => undefined };
    try {
      await copyWhileRunning(join(dataDir, 'postgres'), join(copy, 'postgres'));
      // Each row is read once, so the usual 128 MB of cache would be wasted.
      await writeFile(join(copy, 'postgres', 'postgresql.auto.conf'), 'shared_buffers = 8MB\n');
      return await read(createPool(await startEmbedded(copy, context), context));
    } finally {
      await closers.run();
    }
  });
}

/**
 * The way of Postgres's own base backups. The tables' files change as they are copied, but the
 * write-ahead log holds every page that has changed since the last checkpoint, and it is copied
 * after them. Opening the copy replays that log, as after a crash, up to its last whole commit.
 */
async function copyWhileRunning(from: string, to: string): Promise<void> {
  await checkRoom(from);
  const checkpoint = await readFile(join(from, CONTROL));
  const names = (await readdir(from)).filter((name) => name !== LOG);
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const name of [...names, LOG]) await copyTree(join(from, name), join(to, name));
  // Postgres makes one by itself after a crash, or half a gigabyte of writes.
  if (!checkpoint.equals(await readFile(join(from, CONTROL)))) {
    throw new StartError('The database cut its log while it was being copied: back up again');
  }
}

/** Unlike `fs.cp`, it goes on if Postgres deletes a file meanwhile. */
async function copyTree(from: string, to: string): Promise<void> {
  const found = await stat(from).catch(ignoreMissing);
  if (!found?.isDirectory()) {
    return copyFile(from, to, constants.COPYFILE_FICLONE).catch(ignoreMissing);
  }
  await mkdir(to);
  for (const name of await readdir(from)) await copyTree(join(from, name), join(to, name));
}

async function checkRoom(folder: string): Promise<void> {
  let needed = SPARE_BYTES;
  for (const name of await readdir(folder, { recursive: true })) {
    needed += (await stat(join(folder, name)).catch(ignoreMissing))?.size ?? 0;
  }
  if ((await freeBytes(folder)) >= needed) return;
  throw new StartError(
    `A backup of a running server needs ${Math.ceil(needed / 1e6)} MB free in DATA_DIR: ` +
      'make room, or stop the server and back up then',
  );
}

function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  return undefined;
}
