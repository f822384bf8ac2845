import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,scripts}/**/*.test.ts', 'scripts/**/*.test.ts'],
    // Limits against a hang, not measurements: some tests start a database on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
