import { setTimeout as sleep } from 'node:timers/promises';

import { type Browser, chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from '@under-par/e2e/browser';
import { Product } from '@under-par/e2e/product';
import { Client, createStorage } from '@under-par/server/testing';

export const DESKTOP = { viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' } as const;

interface BrowserSite {
  readonly url: string;
  /** A guest's. */
  readonly api: Client['api'];
  readonly browser: Browser;
}

/** Runs the production build and Chromium for as long as some work takes. */
export async function withBrowserSite<Value>(
  work: (site: BrowserSite) => Promise<Value>,
): Promise<Value> {
  const storage = await createStorage('');
  const product = new Product(storage.variables);
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const url = await product.url();
    const { api } = await Client.enter(url);
    // A new server spends its first seconds stocking deals.
    await sleep(8000);
    return await work({ url, api, browser });
  } finally {
    await browser.close();
    await product.stop();
    await storage.remove();
  }
}
