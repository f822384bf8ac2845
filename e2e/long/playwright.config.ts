import { defineConfig } from '@playwright/test';

import config from '../playwright.config';

export default defineConfig({ ...config, testIgnore: [], outputDir: '../test-results/long' });
