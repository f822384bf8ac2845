import { defineConfig } from '@playwright/test';

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // The short form mostly waits. The full one takes the whole machine.
  workers: process.env.RACERS ? 1 : 2,
  reporter: 'list',
  outputDir: '../../../../e2e/test-results/faults',
  // A limit against a hang, not a measurement.
  timeout: (process.env.RACERS ? 60 : 5) * 60_000,
});
