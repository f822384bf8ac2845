import type { Browser, Page } from '@playwright/test';
import type { Client } from '@under-par/server/testing';

/** When a frame first showed a lane at this length of its log, by the system's clock. */
export type Paint = readonly [lane: number, seq: number, at: number];

/**
 * Notes the end of the first frame after each change to a lane. It runs in the browser, as text,
 * because tsx adds helpers of its own to a function's source.
 */
const WATCH_LANES = `{
  window.paints = [];
  const list = document.querySelector('[data-testid="lanes"]');
  new MutationObserver((changes) => {
    const seen = changes.map(({ target }) => [[...list.children].indexOf(target), +target.dataset.seq]);
    const note = () => paints.push(...seen.map((one) => [...one, Date.now()]));
    requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' }));
  }).observe(list, { subtree: true, attributeFilter: ['data-seq'] });
}`;

/** A racer's page, in a window that is large enough to show all 16 lanes. */
export class Screen {
  private constructor(private readonly page: Page) {}

  static async open(browser: Browser, racer: Client, code: string): Promise<Screen> {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    const [name = '', value = ''] = racer.cookie.split(/=(.*)/);
    await page.context().addCookies([{ name, value, url: racer.url }]);
    await page.goto(`${racer.url}/race/${code}`);
    await page.locator('[data-card]').first().waitFor();
    await page.evaluate(WATCH_LANES);
    return new Screen(page);
  }

  /** The paints since the last call, in order. */
  paints(): Promise<Paint[]> {
    return this.page.evaluate('paints.splice(0)');
  }

  close(): Promise<void> {
    return this.page.close();
  }
}
