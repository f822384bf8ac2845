import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

import { defineConfig } from 'vitest/config';

const FILES = '{src,scripts}/**/*.test.ts';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('apps/web/src', import.meta.url)) } },
  test: {
    projects: [
      // Loading the server anew for each file would take seconds.
      {
        extends: true,
        test: { name: 'server', include: [`apps/server/${FILES}`], isolate: false },
      },
      {
        extends: true,
        test: { name: 'packages', include: [`packages/*/${FILES}`], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'other',
          include: [`apps/{cli,web}/${FILES}`, 'scripts/**/*.test.ts'],
        },
      },
    ],
    restoreMocks: true,
    maxWorkers: Math.min(4, availableParallelism()),
    // Limits against a hang, not measurements: some tests start a database on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
