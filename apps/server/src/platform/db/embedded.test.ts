import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';

import { expect, onTestFinished, test } from 'vitest';

import { createStorage } from '../../testing/storage';
import { useWorld } from '../../testing/world';
import { maintain } from './embedded';

const world = useWorld({ LOG_LEVEL: 'silent' });

test('on Windows the embedded database is behind a named pipe, and no port', async () => {
  const storage = await createStorage('');
  const [folder, { platform }] = [process.cwd(), process];
  onTestFinished(async () => {
    Object.defineProperty(process, 'platform', { value: platform });
    process.chdir(folder);
    await storage.remove();
  });
  // On other systems, the pipe's name becomes a socket file in the current folder.
  process.chdir(storage.variables.DATA_DIR);
  Object.defineProperty(process, 'platform', { value: 'win32' });

  const server = await world.launch(storage.variables);
  onTestFinished(() => server.stop());
  const client = await server.db.pool.connect();
  client.release();
  expect(client.connection.stream).toHaveProperty('remotePort', undefined);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
});

test.skipIf(process.env.TEST_DATABASE_URL)(
  'a table that has grown gets statistics, and the log is cut short',
  async () => {
    const { pool } = world.server.db;
    const state = async () =>
      (
        await pool.query<{ rows: number; redo: string }>(`
          SELECT reltuples AS rows, (pg_control_checkpoint()).redo_lsn AS redo
          FROM pg_class WHERE relname = 'grown'`)
      ).rows[0]!;
    await pool.query('CREATE TABLE grown AS SELECT generate_series(1, 1000)');
    await pool.query('SELECT pg_stat_force_next_flush()');
    const before = await state();
    await maintain(pool);
    const after = await state();
    expect([before.rows, after.rows]).toEqual([-1, 1000]);
    expect(after.redo).not.toBe(before.redo);
  },
);

test.skipIf(process.env.TEST_DATABASE_URL)(
  'a database whose thread dies comes back with what it had stored',
  async () => {
    await world.server.stop();
    // The database's is the first thread that a server starts.
    const started = once(process, 'worker') as Promise<[Worker]>;
    world.server = await world.launch();
    const guest = await world.guest();
    const [worker] = await started;
    await worker.terminate();

    const self = () => guest.api.player.me.query();
    await expect(self()).rejects.toThrow();
    await expect.poll(self, { timeout: 50_000 }).toMatchObject({ id: guest.player.id });
  },
);
