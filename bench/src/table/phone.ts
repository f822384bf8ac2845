import { setTimeout as sleep } from 'node:timers/promises';

import type { Browser, Locator, Page } from '@playwright/test';

export const SLOWDOWN = 4;
/** A quick player's pace. */
const PAUSE_MS = 250;

// These run in the browser, as text, because tsx adds helpers of its own to a function's source.

/** Chromium slows only a page's own thread, so each worker holds its answers back by itself. */
const SLOW_WORKER = `{
  const post = self.postMessage.bind(self);
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
  let began = performance.now();
  Object.defineProperty(MessageEvent.prototype, 'data', {
    get() {
      began = performance.now();
      return get.call(this);
    },
  });
  self.postMessage = (answer) => {
    const until = began + ${SLOWDOWN} * (performance.now() - began);
    while (performance.now() < until);
    post(answer);
  };
}`;

/** From a finger's lift to the end of the first frame in which a condition holds. */
const stopwatch = (condition: string): string => `void (window.lap = new Promise((resolve) => {
  addEventListener('pointerup', ({ timeStamp }) => {
    const frame = () => {
      if (!(${condition})) return requestAnimationFrame(frame);
      scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' });
    };
    requestAnimationFrame(frame);
  }, { once: true, capture: true });
}))`;

/** Opens a page on a slowed phone, and lets it come to rest. */
export async function openOnPhone(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  for (const worker of page.workers()) await worker.evaluate(SLOW_WORKER);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await sleep(1000);
  return page;
}

/** Taps, and gives the milliseconds until the result was drawn. */
export async function timeTap(target: Locator, condition: string): Promise<number> {
  const page = target.page();
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to tap');
  await page.evaluate(stopwatch(condition));
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const ms = await page.evaluate<number>('window.lap');
  await sleep(PAUSE_MS);
  return ms;
}
