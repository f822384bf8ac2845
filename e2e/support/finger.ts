import type { Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

/** A finger whose touches carry their own times, so that a busy machine cannot change its pace. */
export async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  let at = Date.now();

  /** Lands this long after its last touch, follows a path, and lifts. */
  async function touch(path: Point[], afterMs = 1000) {
    const timestamp = (at += afterMs) / 1000;
    for (const [index, point] of path.entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [point], timestamp });
    }
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
  }

  return {
    touch,
    /** Taps again in quick succession. */
    again: (point: Point) => touch([point], 150),
  };
}
