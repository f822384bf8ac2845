// Measures the production build in Chromium, beside an empty Next page in the same run.
import { cpus } from 'node:os';

import { type Browser, chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from '@under-par/e2e/browser';
import { Product } from '@under-par/e2e/product';
import { createStorage } from '@under-par/server/testing';

import { percentile, round } from '../figures';
import { serveEmptyPage } from './baseline';
import { timeEmptyPage, timeLevel, type Timings } from './latency';
import { audit, weigh } from './loading';
import { type Options, type Part, readOptions, USAGE } from './options';

type Measure = (browser: Browser, url: string, emptyUrl: string) => Promise<void>;

let options: Options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  console.error(`${(error as Error).message}\nUsage: npm run bench:table -- ${USAGE}`);
  process.exit(2);
}

const MEASURES: Record<Part, Measure> = {
  async weight(browser, url, emptyUrl) {
    const [play, empty] = [await weigh(browser, `${url}/play`), await weigh(browser, emptyUrl)];
    const row = (ours: number, theirs: number): object => ({
      '/play': round(ours),
      'empty page': round(theirs),
      above: round(ours - theirs),
    });
    console.log('JavaScript, kB gzipped');
    console.table({
      'first load': row(play.first, empty.first),
      'with workers and later chunks': row(play.all, empty.all),
    });
  },

  async latency(browser, url, emptyUrl) {
    const empty = await timeEmptyPage(browser, emptyUrl, options);
    const cell = (times: number[]): string =>
      [50, 95]
        .map((share) => {
          const ms = percentile(times, share);
          return `${ms.toFixed(0)} (${(ms / percentile(empty.times, share)).toFixed(2)}×)`;
        })
        .join(' / ');
    const row = (levels: readonly Timings[]): object => {
      const times = (of: 'tap' | 'deal', step: number): number[] =>
        levels.flatMap((level) => level[of].flatMap((steps) => steps[step] ?? []));
      return {
        tap: cell(times('tap', 0)),
        'tap, redrawn': cell(times('tap', 1)),
        'next deal': cell(times('deal', 0)),
        'next deal, redrawn': cell(times('deal', 1)),
        hint: cell(levels.flatMap((level) => level.hint)),
      };
    };
    const rows: Record<string, object> = { 'empty page': { tap: cell(empty.times) } };
    const all = [];
    for (const level of options.levels) {
      console.error(`Playing ${level}…`);
      all.push(await timeLevel(browser, url, level, options));
      rows[level] = row(all.slice(-1));
    }
    rows['all levels'] = row(all);
    console.log('Tap to frame, ms: median / p95, each also as a multiple of the empty page’s');
    console.log(
      `CPU slowed ${options.slowdown} times, which slows a script ${round(empty.slowdown)} times`,
    );
    console.table(rows);
  },

  async lighthouse(_browser, url, emptyUrl) {
    const rows: Record<string, object> = { 'empty page': await audit(emptyUrl, options.runs) };
    for (const path of ['/', '/play']) rows[path] = await audit(url + path, options.runs);
    console.log('Lighthouse, mobile');
    console.table(rows);
  },
};

const empty = await serveEmptyPage();
const storage = await createStorage('');
const product = new Product(storage.variables);
const browser = await chromium.launch(LAUNCH_OPTIONS);
try {
  const url = await product.url();
  console.log(`${cpus().length} × ${String(cpus()[0]?.model)}, Chromium ${browser.version()}`);
  // A new server spends its first seconds stocking race deals.
  await new Promise((resolve) => setTimeout(resolve, 8000));
  for (const part of options.parts) await MEASURES[part](browser, url, empty.url);
} finally {
  await browser.close();
  await product.stop();
  await storage.remove();
  await empty.stop();
}
