import { expect } from '@playwright/test';

import { test as base } from '../support/network-fixture';
import type { Preferences } from './driver';
import { startChromium, startFirefox } from './puppeteer';
import { Tab } from './tab';
import { startWebKit } from './webkit';

const ENGINES = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

export interface Options extends Preferences {
  readonly engine: keyof typeof ENGINES;
}

/** Classic WebDriver cannot run a script ahead of a page's own, so the network adds this one. */
function reportFaults(): void {
  const report = (fault: string) =>
    navigator.sendBeacon('/fault', `${location.pathname}: ${fault}`);
  addEventListener('error', ({ message }) => report(message));
  addEventListener('unhandledrejection', ({ reason }) => report(String(reason)));
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    report(`${effectiveDirective} forbids ${blockedURI}`),
  );
}

/** Each test has a new browser, in which no script may throw or break the policy. */
export const test = base.extend<Options & { tab: Tab }>({
  engine: ['firefox', { option: true }],
  blockCookies: [false, { option: true }],

  tab: async ({ engine, blockCookies, network }, use) => {
    network.rewrite = (text) =>
      text.startsWith('<!DOCTYPE')
        ? text.replace(/<script nonce="[^"]+">/, `$&(${String(reportFaults)})();`)
        : text;
    const driver = await ENGINES[engine]({ blockCookies });
    await use(new Tab(driver, network.url));
    await driver.quit();
    expect(network.faults).toEqual([]);
  },
});
