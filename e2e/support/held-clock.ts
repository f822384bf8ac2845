import { readSettings, startServer } from '@under-par/server';
import { createStorage } from '@under-par/server/testing';

import { test as base } from './fixtures';

/** A test's own server, using the product's pages. Its clock moves only when it is set. */
interface Held {
  readonly url: string;
  setTime(time: string): void;
}

export const test = base.extend<{ held: Held }>({
  held: async ({ productUrl, page }, use) => {
    let now = new Date('2030-06-12T12:00:00Z');
    const storage = await createStorage();
    const variables = { PORT: '0', LOG_LEVEL: 'error', RATE_LIMIT_SCALE: '100' };
    const server = await startServer(readSettings({ ...storage.variables, ...variables }), {
      clock: { now: () => now },
      dealsForEachLevel: 1,
      solvesInBackground: false,
      startPages: () => ({ url: Promise.resolve(productUrl), stop: () => undefined }),
      onCrash: console.error,
    });
    await use({ url: server.url, setTime: (time) => void (now = new Date(time)) });
    await page.close();
    await server.stop();
    await storage.remove();
  },
});
