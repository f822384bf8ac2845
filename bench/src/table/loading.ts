// How a page loads: its Lighthouse scores, and the weight of its scripts.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';

import type { Browser } from '@playwright/test';
import { LAUNCH_OPTIONS } from '@under-par/e2e/browser';

import { median } from '../figures';

/** Fetched when it is needed: it is large, and nothing else uses it. */
const LIGHTHOUSE = 'lighthouse@12.8.2';

const METRICS = { 'LCP, ms': 'largest-contentful-paint', 'TBT, ms': 'total-blocking-time' };

interface Report {
  readonly audits: Record<string, { readonly numericValue: number }>;
  readonly categories: Record<string, { readonly score: number }>;
}

/** The medians of Lighthouse's mobile scores, and of the two metrics that decide performance. */
export async function audit(url: string, runs: number): Promise<Record<string, number>> {
  const flags = [
    '--headless=new',
    '--no-sandbox',
    ...LAUNCH_OPTIONS.args.filter((flag) => !flag.includes(' ')),
  ];
  const args = [
    '--yes',
    '--prefer-offline',
    LIGHTHOUSE,
    url,
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
  ];
  const scores: Record<string, number[]> = {};
  for (let run = 0; run < runs; run++) {
    const { stdout } = await promisify(execFile)(
      'npx',
      [...args, `--chrome-flags=${flags.join(' ')}`],
      { maxBuffer: 2 ** 26 },
    );
    const { categories, audits } = JSON.parse(stdout) as Report;
    for (const [name, { score }] of Object.entries(categories)) {
      (scores[name] ??= []).push(Math.round(score * 100));
    }
    for (const [name, id] of Object.entries(METRICS)) {
      (scores[name] ??= []).push(Math.round(audits[id]?.numericValue ?? NaN));
    }
  }
  return Object.fromEntries(Object.entries(scores).map(([name, all]) => [name, median(all)]));
}

/** Kilobytes of gzipped JavaScript that a first visit loads: by the page's own tags, and in all. */
export async function weigh(
  browser: Browser,
  url: string,
): Promise<{ first: number; all: number }> {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const scripts = new Set<string>();
  context.on('request', (request) => {
    const script = request.url().split('#')[0];
    if (script?.endsWith('.js')) scripts.add(script);
  });
  const response = await (await context.newPage()).goto(url, { waitUntil: 'networkidle' });
  const html = (await response?.text()) ?? '';
  await context.close();

  const weight = { first: 0, all: 0 };
  for (const script of scripts) {
    const kilobytes = gzipSync(await (await fetch(script)).arrayBuffer()).length / 1000;
    weight.all += kilobytes;
    if (html.includes(new URL(script).pathname)) weight.first += kilobytes;
  }
  return weight;
}
