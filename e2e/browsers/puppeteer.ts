import { launch, type LaunchOptions } from 'puppeteer-core';

import { LAUNCH_OPTIONS } from '../support/browser';
import { type Driver, type Preferences, WINDOW } from './driver';

const REJECT_ALL_COOKIES = 2;

/** Firefox speaks WebDriver BiDi by itself. Debian has no driver for the classic protocol. */
export function startFirefox({ blockCookies }: Preferences): Promise<Driver> {
  return start({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH,
    extraPrefsFirefox: {
      'intl.accept_languages': 'en-GB',
      'network.proxy.type': 0,
      // Under automation the back/forward cache is off without these.
      'fission.bfcacheInParent': true,
      'browser.sessionhistory.max_total_viewers': 3,
      ...(blockCookies && { 'network.cookie.cookieBehavior': REJECT_ALL_COOKIES }),
    },
  });
}

/** Chromium with its back/forward cache, which Playwright turns off. */
export function startChromium(): Promise<Driver> {
  const { executablePath, args } = LAUNCH_OPTIONS;
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // The headless shell has the cache only when asked.
  return start({ executablePath, args: [...args, ...asRoot, '--enable-bfcache'] });
}

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    async open(url) {
      await page.goto(url);
    },
    back: () => page.evaluate(() => history.back()),
    click: (selector) => page.click(selector),
    type: (keys) => page.keyboard.type(keys),
    evaluate: (expression) => page.evaluate(expression),
    quit: () => browser.close(),
  };
}
