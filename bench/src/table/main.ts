// Measures the production build in Chromium, beside an empty Next page in the same run.
import { cpus } from 'node:os';

import { type Browser, chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from '@under-par/e2e/browser';
import { Product } from '@under-par/e2e/product';
import { LEVELS } from '@under-par/engine';
import { createStorage } from '@under-par/server/testing';

import { serveEmptyPage } from './baseline';
import { timeEmptyPage, timeLevel } from './latency';
import { audit } from './lighthouse';
import { SLOWDOWN } from './phone';
import { weigh } from './weight';

type Part = (browser: Browser, url: string, emptyUrl: string) => Promise<void>;

const PARTS: Record<string, Part> = {
  async weight(browser, url, emptyUrl) {
    const [play, empty] = [await weigh(browser, `${url}/play`), await weigh(browser, emptyUrl)];
    const row = (ours: number, theirs: number): object => ({
      '/play': Math.round(ours),
      'empty page': Math.round(theirs),
      above: Math.round(ours - theirs),
    });
    console.log('JavaScript, kB gzipped');
    console.table({
      'first load': row(play.first, empty.first),
      'with workers and later chunks': row(play.all, empty.all),
    });
  },

  async latency(browser, url, emptyUrl) {
    const floor = p95(await timeEmptyPage(browser, emptyUrl));
    const cell = (laps: number[]): string =>
      `${p95(laps).toFixed(0)} (${(p95(laps) / floor).toFixed(1)}×)`;
    const rows: Record<string, object> = {};
    for (const level of LEVELS) {
      console.error(`Playing ${level}…`);
      const { tap, hint, deal } = await timeLevel(browser, url, level);
      rows[level] = { tap: cell(tap), hint: cell(hint), 'next deal': cell(deal) };
    }
    console.log(
      `Tap to frame at p95, ms, CPU slowed ${SLOWDOWN} times. On the empty page: ${floor.toFixed(0)}`,
    );
    console.table(rows);
  },

  async lighthouse(_browser, url) {
    const rows: Record<string, object> = {};
    for (const path of ['/', '/play']) rows[path] = await audit(url + path);
    console.log('Lighthouse, mobile');
    console.table(rows);
  },
};

function p95(laps: number[]): number {
  return laps.toSorted((a, b) => a - b)[Math.ceil(laps.length * 0.95) - 1] ?? NaN;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const empty = await serveEmptyPage();
const storage = await createStorage('');
const product = new Product(storage.variables);
const browser = await chromium.launch(LAUNCH_OPTIONS);
try {
  const url = await product.url();
  console.log(`${cpus().length} × ${String(cpus()[0]?.model)}, Chromium ${browser.version()}`);
  // A new server spends its first seconds stocking race deals.
  await new Promise((resolve) => setTimeout(resolve, 8000));
  for (const name of names) await PARTS[name]?.(browser, url, empty.url);
} finally {
  await browser.close();
  await product.stop();
  await storage.remove();
  await empty.stop();
}
