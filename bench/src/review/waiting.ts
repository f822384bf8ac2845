import type { Browser } from '@playwright/test';
import { DRAW } from '@under-par/engine';

import { median, percentile, round } from '../figures';
import { DESKTOP, withBrowserSite } from './browser-site';
import { casualGames } from './coaching';

const GAMES = 21;
const LAST_DRAWS = 10;
const TARGET_MS = 2000;

interface Waits {
  /** From the start of the navigation. */
  readonly exactMs: number;
  readonly wholeMs: number;
  /** How many of the line's last moves were exact. */
  readonly exactMoves: number;
  /** The longest task of the page's own thread while the blind solver worked. */
  readonly longestTaskMs: number;
}

/** In the browser, before the page's scripts: notes when each of the coach's answers arrives. */
const WATCH = `(() => {
  const waits = { longestTaskMs: 0 };
  let began = Infinity;
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      if (startTime > began) waits.longestTaskMs = Math.max(waits.longestTaskMs, duration);
    }
  }).observe({ type: 'longtask' });
  self.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => {
        if (data?.progress) began = Math.min(began, performance.now());
        if (data?.progress?.late) {
          Object.assign(waits, { exactMs: performance.now(), exactMoves: data.progress.late.length });
        }
        if (data?.result) self.waits = Object.assign(waits, { wholeMs: performance.now() });
      });
    }
  };
})()`;

/** How long a desktop waits for a replay's verdicts, each time in a browser that has no files yet. */
export function measureWaiting(): Promise<boolean> {
  return withBrowserSite(async ({ url, api, browser }) => {
    const games = [];
    for (const [index, { start, line }] of casualGames(GAMES).entries()) {
      const times = Array.from(line, (_, move) => move * 400);
      const game = { mode: start.rules, number: index + 1, actions: line, times };
      const { id } = await api.replay.share.mutate(game);
      const waits = await open(browser, `${url}/replay/${id}`);
      const drawsIn = (moves: string): number => moves.split(DRAW).length - 1;
      const exactDraws = drawsIn(line.slice(line.length - waits.exactMoves));
      games.push({
        ...waits,
        exactDraws,
        covers: exactDraws >= Math.min(LAST_DRAWS, drawsIn(line)),
      });
    }
    const row = (values: number[]) => ({
      least: round(Math.min(...values), 0),
      median: round(median(values), 0),
      p95: round(percentile(values, 95), 0),
    });
    const exact = row(games.map(({ exactMs }) => exactMs));
    console.log(`Verdicts in Chromium ${browser.version()}. Target: ${TARGET_MS} ms at the median`);
    console.table({
      'exact verdicts, ms': exact,
      'draws that they cover': row(games.map(({ exactDraws }) => exactDraws)),
      'estimates and the sentence, ms': row(games.map(({ wholeMs }) => wholeMs)),
      'longest task over 50 ms': row(games.map(({ longestTaskMs }) => longestTaskMs)),
    });
    return exact.median <= TARGET_MS && games.every(({ covers }) => covers);
  });
}

async function open(browser: Browser, url: string): Promise<Waits> {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(WATCH);
  await page.goto(url);
  await page.getByTestId('lead').waitFor();
  const waits = await page.evaluate<Waits>('self.waits');
  await page.close();
  return waits;
}
