import { setTimeout as sleep } from 'node:timers/promises';

import type { Browser, CDPSession, Locator, Page } from '@playwright/test';

/** A quick player's pace. */
const PAUSE_MS = 250;

// These run in the browser, as text, because tsx adds helpers of its own to a function's source.

/** Chromium slows only a page's own thread, so each worker holds its answers back by itself. */
const slowWorker = (slowdown: number): string => `{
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
    const until = began + ${slowdown} * (performance.now() - began);
    while (performance.now() < until);
    post(answer);
  };
}`;

/**
 * From a finger's lift to the end of the first frame in which a condition holds, for each in turn.
 * A page cannot see that end, so it takes what comes first after it: a task, or the next frame.
 */
const stopwatch = (
  conditions: readonly string[],
): string => `void (window.elapsed = new Promise((resolve) => {
  const conditions = [${conditions.map((condition) => `() => ${condition}`).join()}];
  const times = [];
  addEventListener('pointerup', ({ timeStamp }) => {
    const frame = () => {
      if (conditions[times.length]()) {
        times.push(new Promise((done) => {
          const stop = () => done(performance.now() - timeStamp);
          scheduler.postTask(stop, { priority: 'user-blocking' });
          requestAnimationFrame(stop);
        }));
      }
      if (times.length < conditions.length) requestAnimationFrame(frame);
      else resolve(Promise.all(times));
    };
    requestAnimationFrame(frame);
  }, { once: true, capture: true });
}))`;

/** The same sum, in short bursts as a page works. Gives the median burst's milliseconds. */
const SUMS = `(async () => {
  const bursts = [];
  for (let burst = 0; burst < 31; burst++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const began = performance.now();
    JSON.parse(JSON.stringify(Array.from({ length: 10000 }, (_, index) => ({ index }))));
    bursts.push(performance.now() - began);
  }
  return bursts.sort((a, b) => a - b)[15];
})()`;

/** A page on a slowed touch screen. */
export class Phone {
  private constructor(
    readonly page: Page,
    private readonly session: CDPSession,
    private readonly slowdown: number,
  ) {}

  /** Opens a page, and lets it come to rest. */
  static async open(browser: Browser, url: string, slowdown: number): Promise<Phone> {
    const page = await browser.newPage({
      viewport: { width: 375, height: 667 },
      hasTouch: true,
      isMobile: true,
      serviceWorkers: 'block',
    });
    await page.goto(url, { waitUntil: 'networkidle' });
    for (const worker of page.workers()) await worker.evaluate(slowWorker(slowdown));
    const phone = new Phone(page, await page.context().newCDPSession(page), slowdown);
    await phone.#slow(slowdown);
    await sleep(1000);
    return phone;
  }

  /** Taps, and gives the milliseconds until each condition was met and drawn. */
  async timeTap(target: Locator, ...conditions: string[]): Promise<number[]> {
    const box = await target.boundingBox();
    if (!box) throw new Error('There is nothing to tap');
    await sleep(PAUSE_MS);
    await this.page.evaluate(stopwatch(conditions));
    await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    return this.page.evaluate<number[]>('window.elapsed');
  }

  /** For steps that are not timed. */
  async atFullSpeed<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.#slow(1);
    const result = await work();
    await this.#slow(this.slowdown);
    return result;
  }

  /** How much slower a script really runs. Chromium slows it by interrupts, which cost time too. */
  async trueSlowdown(): Promise<number> {
    const sums = (): Promise<number> => this.page.evaluate<number>(SUMS);
    const unslowed = await this.atFullSpeed(sums);
    return (await sums()) / unslowed;
  }

  async #slow(rate: number): Promise<void> {
    await this.session.send('Emulation.setCPUThrottlingRate', { rate });
  }
}
