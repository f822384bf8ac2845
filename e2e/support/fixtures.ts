import {
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
  test as base,
} from '@playwright/test';
import { createStorage } from '@under-par/server/testing';

import { PLAIN_HOST } from './browser';
import { Product } from './product';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Opens another browser, with its own cookies and storage. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/**
 * In every test, no script may throw or break the policy, no page may lack the words for what it
 * shows, and no request may go to anyone else.
 */
async function watch(context: BrowserContext, faults: string[]) {
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
      reportError(new Error(`${effectiveDirective} forbids ${blockedURI} in ${sourceFile}`)),
    );
  });
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => {
    if (/MISSING_MESSAGE|FORMATTING_ERROR|INVALID_MESSAGE/.test(message.text()))
      faults.push(message.text());
  });
  context.on('request', (request) => {
    const { hostname, href } = new URL(request.url());
    if (!['', '127.0.0.1', PLAIN_HOST].includes(hostname)) faults.push(href);
  });
}

/** Markup, to show that the operator's words stay text. */
export const OPERATOR = {
  OPERATOR_NAME: 'The <b>Club</b>',
  PRIVACY_TEXT: '<script>Backups: a week.</script>',
};

export const test = base.extend<
  Fixtures,
  { productUrl: string; storageVariables: Record<string, string> }
>({
  storageVariables: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const storage = await createStorage();
      await use(storage.variables);
      await storage.remove();
    },
    { scope: 'worker' },
  ],

  productUrl: [
    async ({ storageVariables }, use) => {
      const product = new Product({ ...storageVariables, ...OPERATOR });
      await use(await product.url());
      await product.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ productUrl }, use) => use(productUrl),

  context: async ({ context }, use) => {
    const faults: string[] = [];
    await watch(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },

  visitor: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watch(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
