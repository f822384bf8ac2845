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
  // Create it under another name first, so that a killed first start leaves no partial database.
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/**
 * Postgres aborts when it cannot write its write-ahead log. PGlite would ignore that and go on to
 * confirm commits that are not stored, so end the thread instead.
 */
const exitOnAbort: Extension = {
  name: 'exitOnAbort',
  setup: (_db, options: object) =>
    Promise.resolve({ emscriptenOpts: { ...options, onAbort: () => process.exit(1) } }),
};

const db = await PGlite.create(folder, { extensions: { exitOnAbort } });
// An earlier thread that crashed may have left its socket file.
await rm(socketPath, { force: true });
const server = new PGLiteSocketServer({
  db,
  path: socketPath,
  // There is one client, but after a failed query it reconnects before its old connection closes.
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
