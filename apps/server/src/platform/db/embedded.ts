// The embedded Postgres (PGlite): its folder, its socket, its thread and its maintenance.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, statfs } from 'node:fs/promises';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';

import type { Pool, PoolConfig } from 'pg';
import type { Logger } from 'pino';

import type { Closers } from '../closers';
import { lockDataFolder } from '../data-folder';
import { StartError } from '../start-error';
import { Turns } from '../turns';
import { startWorker } from '../workers';
import type { EmbeddedWorkerData } from './embedded-worker';
import type { OpenContext } from './pool';

/** The major version of the embedded Postgres, which cannot open a folder of another version. */
export const EMBEDDED_VERSION = '19';

/** In the data folder, for as long as a backup takes. */
export const COPY_FOLDER = 'backup-copy';

const SOCKET_NAME = '.s.PGSQL.5432';
/** The limit on macOS, which has the lowest. */
const MAX_SOCKET_PATH_BYTES = 103;

/** Starts the embedded Postgres in a locked data folder, and returns how to connect to it. */
export async function startEmbedded(dataDir: string, context: OpenContext): Promise<PoolConfig> {
  const { closers } = context;
  closers.add(await lockDataFolder(dataDir));
  await checkVersion(dataDir);
  // A server that was killed during a backup has left it.
  await rm(join(dataDir, COPY_FOLDER), { recursive: true, force: true });

  const socketPath = await makeSocketPath(dataDir, closers);
  const thread = new EmbeddedThread({ folder: join(dataDir, 'postgres'), socketPath }, context);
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
  // Ignore a read error: a missing folder will be created, and a damaged one fails to open.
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

/** Ignores the host and port that pg passes, because pg has no option for a named pipe. */
class PathSocket extends Socket {
  constructor(private readonly path: string) {
    super();
  }

  override connect(): this {
    return super.connect(this.path);
  }
}

const WORKER_ENTRY = new URL('./embedded-worker', import.meta.url);
const RETRY_MS = 1000;
/** Crash recovery writes to the write-ahead log, which grows 16 MB at a time. */
const ROOM_TO_RECOVER_BYTES = 48 << 20;

/** Runs the worker thread, and restarts it if it dies, as it does when the disk is full. */
class EmbeddedThread {
  #worker: Worker | undefined;
  #exited: Promise<unknown> = Promise.resolve();
  #supervising: Promise<void> | undefined;
  readonly #stopped = new AbortController();

  constructor(
    private readonly data: EmbeddedWorkerData,
    private readonly context: OpenContext,
  ) {}

  async start(): Promise<void> {
    await this.#open();
    this.#supervising = this.#restartOnExit().catch((cause: unknown) => {
      if (this.#stopped.signal.aborted) return;
      const message = `the database in ${this.data.folder} stopped, and cannot be opened again`;
      this.context.onCrash(new Error(message, { cause }));
    });
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    this.#worker?.postMessage('stop');
    await this.#supervising;
  }

  async #open(): Promise<void> {
    const worker = (this.#worker = startWorker(WORKER_ENTRY, this.data));
    let cause: unknown = new Error('Postgres gave up');
    worker.on('error', (error) => (cause = error));
    this.#exited = new Promise((resolve) => worker.once('exit', () => resolve(cause)));
    await Promise.race([
      once(worker, 'message'),
      this.#exited.then(() => Promise.reject(cause as Error)),
    ]);
  }

  async #restartOnExit(): Promise<void> {
    const { log } = this.context;
    const { signal } = this.#stopped;
    for (;;) {
      const err = await this.#exited;
      signal.throwIfAborted();
      log.error({ err }, 'the embedded database stopped; it will start once its disk has room');
      do await sleep(RETRY_MS, undefined, { signal });
      while ((await freeBytes(this.data.folder)) < ROOM_TO_RECOVER_BYTES);
      signal.throwIfAborted();
      await this.#open();
      log.info('the embedded database is back');
    }
  }
}

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

const MAINTENANCE_EVERY_MS = 60_000;

/** The threshold that autovacuum uses. */
const TABLES_TO_VACUUM = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON oid = relid
  WHERE n_mod_since_analyze > 50 + 0.1 * reltuples`;

/**
 * Does the work of autovacuum and the checkpointer, which PGlite lacks. Without it the write-ahead
 * log would grow for ever, and queries would be planned as if every table were empty.
 */
export async function maintain(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(TABLES_TO_VACUUM);
  // One statement for each table, so that players' actions can run in between.
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
  await pool.query('CHECKPOINT');
}

const checkpoints = new Turns();

/** Runs work while no maintenance does, and no other such work: a checkpoint cuts the log. */
export function betweenCheckpoints<Value>(
  dataDir: string,
  work: () => Promise<Value>,
): Promise<Value> {
  return checkpoints.take(dataDir, work);
}

/** Returns the function that cancels the schedule. */
export function scheduleMaintenance(pool: Pool, dataDir: string, log: Logger): () => void {
  const timer = setInterval(() => {
    betweenCheckpoints(dataDir, () => maintain(pool)).catch((err: unknown) =>
      log.warn({ err }, 'could not vacuum the database'),
    );
  }, MAINTENANCE_EVERY_MS);
  return () => clearInterval(timer);
}
