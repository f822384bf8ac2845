import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';

import type { PoolConfig } from 'pg';

import type { Closers } from '../closers';
import { lockDataFolder } from '../data-folder';
import { startWorker } from '../shipped';
import { StartError } from '../start-error';
import type { EmbeddedWorkerData } from './embedded-worker';

/** The major version of the embedded Postgres, which opens no other's folder. */
export const EMBEDDED_VERSION = '19';

const SOCKET_NAME = '.s.PGSQL.5432';
/** The shortest limit among systems, macOS's. */
const MAX_SOCKET_PATH_BYTES = 103;

/** Starts the embedded Postgres in a locked data folder, and says how to connect to it. */
export async function startEmbedded(
  dataDir: string,
  closers: Closers,
  onCrash: (error: Error) => void,
): Promise<PoolConfig> {
  closers.add(await lockDataFolder(dataDir));
  await checkVersion(dataDir);

  const socketFolder = await makeSocketFolder(dataDir);
  if (socketFolder) closers.add(() => rm(socketFolder, { recursive: true, force: true }));

  const worker = startWorker('embedded-worker', {
    folder: join(dataDir, 'postgres'),
    socketPath: socketFolder && join(socketFolder, SOCKET_NAME),
  } satisfies EmbeddedWorkerData);
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const [address] = (await once(worker, 'message').catch((cause: unknown) => {
    throw new StartError(`The database in DATA_DIR ${dataDir} cannot be opened`, cause);
  })) as [string];
  worker.on('error', onCrash);
  closers.add(async () => {
    worker.postMessage('stop');
    await exited;
  });

  return {
    host: socketFolder ?? '127.0.0.1',
    port: socketFolder ? 5432 : Number(address.split(':').at(-1)),
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    // PGlite is one session: a second connection would share its transaction.
    max: 1,
    idleTimeoutMillis: 0,
  };
}

async function checkVersion(dataDir: string): Promise<void> {
  const folder = join(dataDir, 'postgres');
  // A folder that is missing will be made, and one that is damaged is named when it is opened.
  const found = (await readFile(join(folder, 'PG_VERSION'), 'utf8').catch(() => '')).trim();
  if (found === '' || found === EMBEDDED_VERSION) return;
  throw new StartError(
    `${folder} was written by Postgres ${found}, and this version embeds ${EMBEDDED_VERSION}: ` +
      'run `under-par backup FILE` with the version of Under Par that wrote it, move that folder ' +
      'aside, and run `under-par restore FILE` with this one',
  );
}

/** The socket asks for no password, so it lives in a folder that only this user can enter. */
async function makeSocketFolder(dataDir: string): Promise<string | undefined> {
  if (process.platform === 'win32') return undefined;
  const folder = join(dataDir, 'socket');
  if (Buffer.byteLength(join(folder, SOCKET_NAME)) > MAX_SOCKET_PATH_BYTES) {
    return mkdtemp('/tmp/under-par-');
  }
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });
  return folder;
}
