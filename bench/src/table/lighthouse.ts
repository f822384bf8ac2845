import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import { LAUNCH_OPTIONS } from '@under-par/e2e/browser';

/** Fetched when it is needed: it is large, and nothing else uses it. */
const LIGHTHOUSE = 'lighthouse@12.8.2';

const METRICS = { 'LCP, ms': 'largest-contentful-paint', 'TBT, ms': 'total-blocking-time' };

interface Report {
  readonly audits: Record<string, { readonly numericValue: number }>;
  readonly categories: Record<string, { readonly score: number }>;
}

/** Lighthouse's mobile scores out of 100 and the two metrics that decide the first, each the median of its runs. */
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
  const median = (all: number[]): number => all.sort((a, b) => a - b)[runs >> 1] ?? 0;
  return Object.fromEntries(Object.entries(scores).map(([name, all]) => [name, median(all)]));
}
