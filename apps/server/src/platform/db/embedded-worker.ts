// PGlite runs its queries synchronously, so it gets a thread of its own.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';

import { type Extension, PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

export interface EmbeddedWorkerData {
  readonly folder: string;
  /** A Unix socket, or on Windows a named pipe. */
  readonly socketPath: string;
}

const { folder, socketPath } = workerData as EmbeddedWorkerData;

if (!existsSync(folder)) {
  // Built aside and then renamed, so that a first start that is killed leaves no half database.
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/**
 * Postgres aborts when it cannot write its log. PGlite would swallow that and carry on, with commits
 * that are stored nowhere.
 */
const mortality: Extension = {
  name: 'mortality',
  setup: (_db, options: object) =>
    Promise.resolve({ emscriptenOpts: { ...options, onAbort: () => process.exit(1) } }),
};

const db = await PGlite.create(folder, { extensions: { mortality } });
// A thread that died has left its socket behind.
await rm(socketPath, { force: true });
const server = new PGLiteSocketServer({
  db,
  path: socketPath,
  // There is one client, but after a failed query it reconnects before its old link has closed.
  maxConnections: 4,
});
await server.start();

parentPort?.once('message', () => {
  void server
    .stop()
    .then(() => db.close())
    .then(() => process.exit(0));
});
parentPort?.postMessage('listening');
