import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';

import { expect, test } from 'vitest';

import { useWorld } from '../../testing/world';

const world = useWorld({ LOG_LEVEL: 'silent' });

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
