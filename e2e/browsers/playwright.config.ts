import { defineConfig } from '@playwright/test';

import config from '../playwright.config';
import type { Options } from './fixtures';

// Playwright only runs these. Its Firefox and WebKit are patched builds, not what players have.
export default defineConfig<Options>({
  ...config,
  testIgnore: [],
  outputDir: '../test-results/browsers',
  // WebKit draws in software, and is several times slower than the others on a busy machine.
  timeout: 300_000,
  // Each test has a browser of its own, and no core should wait for the last file.
  fullyParallel: true,
  projects: [
    // Firefox keeps no page whose socket is open, so there Back to a room or a hole is a reload.
    { name: 'firefox', use: { engine: 'firefox' }, grepInvert: /a (room|hole) comes back/ },
    { name: 'webkit', use: { engine: 'webkit' } },
    { name: 'chromium', use: { engine: 'chromium' }, testMatch: 'back.spec.ts' },
  ],
});
