import { defineConfig } from '@playwright/test';

import { LAUNCH_OPTIONS } from './support/browser';

export default defineConfig({
  // Each has a command and a configuration of its own.
  testIgnore: ['e2e/{browsers,hosting,long}/**'],
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Limits against a hang, not measurements.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: LAUNCH_OPTIONS,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    // Without a graphics card, motion is most of a test's time. The tests of handling turn it on.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
  },
});
