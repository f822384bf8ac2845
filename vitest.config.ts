import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('apps/web/src', import.meta.url)) } },
  test: {
    include: ['{apps,packages}/*/{src,scripts}/**/*.test.ts', 'scripts/**/*.test.ts'],
    maxWorkers: Math.min(4, availableParallelism()),
    // Limits against a hang, not measurements: some tests start a database on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
