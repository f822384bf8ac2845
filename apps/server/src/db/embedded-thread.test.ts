import type { Worker } from 'node:worker_threads';

import { expect, test, vi } from 'vitest';

import { startWorker } from '../shipped';
import { useWorld } from '../testing/world';

vi.mock('../shipped', { spy: true });

const world = useWorld({ LOG_LEVEL: 'silent' });

test.skipIf(process.env.TEST_DATABASE_URL)(
  'a database whose thread dies comes back with what it had stored',
  async () => {
    await world.restart();
    const guest = await world.guest();
    const { calls, results } = vi.mocked(startWorker).mock;
    const worker = results[calls.findLastIndex(([name]) => name === 'embedded-worker')]!;
    await (worker.value as Worker).terminate();

    const self = () => guest.api.player.me.query();
    await expect(self()).rejects.toThrow();
    await expect.poll(self, { timeout: 50_000 }).toMatchObject({ id: guest.player.id });
  },
);
