// PGlite runs its queries synchronously, so it gets a thread of its own.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';

import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

export interface EmbeddedWorkerData {
  readonly folder: string;
  /** Without one, it listens on a loopback port. */
  readonly socketPath: string | undefined;
}

const { folder, socketPath } = workerData as EmbeddedWorkerData;

if (!existsSync(folder)) {
  // Built aside and then renamed, so that a first start that is killed leaves no half database.
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

const db = await PGlite.create(folder);
const server = new PGLiteSocketServer({
  db,
  ...(socketPath === undefined ? { host: '127.0.0.1', port: 0 } : { path: socketPath }),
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
parentPort?.postMessage(server.getServerConn());
