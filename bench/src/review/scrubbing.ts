import type { Browser } from '@playwright/test';
import { startPosition, UNDO } from '@under-par/engine';
import { LIMITS } from '@under-par/protocol';
import { numberedDeal, seededRandom } from '@under-par/solver';

import { median, percentile, round } from '../figures';
import { DESKTOP, withBrowserSite } from './browser-site';
import { casual, linesFrom } from './players';

const DEAL = { mode: 'medium', number: 1 } as const;
const STOPS = 200;
/** Below this an answer feels immediate. */
const TARGET_MS = 100;

/** In the browser: from each change of the slider to the end of the frame that shows it. */
const SCRUB = `(async () => {
  const slider = document.querySelector('input[type=range]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  const times = [];
  for (let stop = 1; stop <= ${STOPS}; stop++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const step = Math.floor(((stop * 0.618034) % 1) * slider.max);
    const began = performance.now();
    set.call(slider, step);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const place = document.querySelector('[data-testid=place]').textContent;
    if (!place.startsWith('Move ' + (step + 1).toLocaleString('en'))) throw new Error(place);
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    times.push(performance.now() - began);
  }
  return times;
})()`;

/** Jumps all over the longest log that is allowed, and over a single line on the same deal. */
export function measureScrubbing(): Promise<boolean> {
  return withBrowserSite(async ({ url, api, browser }) => {
    const rows = [];
    for (const actions of logs()) {
      const times = Array.from(actions, (_, index) => index * 400);
      const { id } = await api.replay.share.mutate({ ...DEAL, actions, times });
      rows.push({ actions: actions.length, ...(await scrub(browser, `${url}/replay/${id}`)) });
    }
    console.log(`Scrubbing in Chromium ${browser.version()}, ms. Target: ${TARGET_MS} at p95`);
    console.table(rows);
    return rows.every(({ p95 }) => p95 <= TARGET_MS);
  });
}

/** It starts as soon as the table is there, so the solver is still at work on the long log. */
async function scrub(browser: Browser, url: string) {
  const page = await browser.newPage(DESKTOP);
  const began = performance.now();
  await page.goto(`${url}?view=whole`);
  await page.getByRole('slider').waitFor();
  const opening = round(performance.now() - began, 0);
  const times = await page.evaluate<number[]>(SCRUB);
  await page.close();
  return { opening, median: round(median(times)), p95: round(percentile(times, 95)) };
}

/** One line, and a log of line after line with a restart between them. */
function logs(): string[] {
  const { rules, deal } = numberedDeal(DEAL.mode, DEAL.number);
  const playOut = linesFrom(startPosition(rules, deal));
  const player = casual(seededRandom([1]));
  let log = '';
  while (log.length < LIMITS.actionsInAttempt) {
    const line = playOut(player);
    log += line + UNDO.repeat(line.length);
  }
  return [playOut(player), log.slice(0, LIMITS.actionsInAttempt)];
}
