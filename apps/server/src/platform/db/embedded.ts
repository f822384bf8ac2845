import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { Socket } from 'node:net';
import { join } from 'node:path';

import type { PoolConfig } from 'pg';

import type { Closers } from '../closers';
import { lockDataFolder } from '../data-folder';
import { StartError } from '../start-error';
import { EmbeddedThread } from './embedded-thread';
import type { Opening } from './opening';

/** The major version of the embedded Postgres, which opens no other's folder. */
export const EMBEDDED_VERSION = '19';

const SOCKET_NAME = '.s.PGSQL.5432';
/** The shortest limit among systems, macOS's. */
const MAX_SOCKET_PATH_BYTES = 103;

/** Starts the embedded Postgres in a locked data folder, and says how to connect to it. */
export async function startEmbedded(dataDir: string, opening: Opening): Promise<PoolConfig> {
  const { closers } = opening;
  closers.add(await lockDataFolder(dataDir));
  await checkVersion(dataDir);

  const socketPath = await makeSocketPath(dataDir, closers);
  const thread = new EmbeddedThread({ folder: join(dataDir, 'postgres'), socketPath }, opening);
  await thread.start().catch((cause: unknown) => {
    throw new StartError(`The database in DATA_DIR ${dataDir} cannot be opened`, cause);
  });
  closers.add(() => thread.stop());

  return {
    stream: () => new PathSocket(socketPath),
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

/**
 * The socket asks for no password, so it lives in a folder that only this user can enter. Windows
 * has named pipes instead, to which only their maker and administrators may write.
 */
async function makeSocketPath(dataDir: string, closers: Closers): Promise<string> {
  if (process.platform === 'win32') return String.raw`\\.\pipe\under-par-` + randomUUID();
  const folder = await makeSocketFolder(dataDir);
  closers.add(() => rm(folder, { recursive: true, force: true }));
  return join(folder, SOCKET_NAME);
}

async function makeSocketFolder(dataDir: string): Promise<string> {
  const folder = join(dataDir, 'socket');
  if (Buffer.byteLength(join(folder, SOCKET_NAME)) > MAX_SOCKET_PATH_BYTES) {
    return mkdtemp('/tmp/under-par-');
  }
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });
  return folder;
}

/** Connects to its path whatever it is asked, because pg has no way to name a pipe. */
class PathSocket extends Socket {
  constructor(private readonly path: string) {
    super();
  }

  override connect(): this {
    return super.connect(this.path);
  }
}
