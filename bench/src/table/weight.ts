import { gzipSync } from 'node:zlib';

import type { Browser } from '@playwright/test';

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
