import type { Browser } from '@playwright/test';
import type { Level } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';

import { openOnPhone, timeTap } from './phone';

const NEW_DEALS = 20;

export interface Laps {
  readonly tap: number[];
  readonly hint: number[];
  readonly deal: number[];
}

/** Plays a level's first deal to the end with a hint before each move, then wins deal after deal. */
export async function timeLevel(browser: Browser, url: string, level: Level): Promise<Laps> {
  const laps: Laps = { tap: [], hint: [], deal: [] };
  const page = await openOnPhone(browser, `${url}/play?level=${level}&deal=1`);
  const pile = `document.querySelectorAll('[data-testid="pile"] [data-card]').length`;

  for (const [index, move] of Array.from(numberedDeal(level, 1).line).entries()) {
    laps.hint.push(
      await timeTap(page.getByTestId('hint'), `document.querySelector('[data-hinted]')`),
    );
    const source = page.getByTestId(move === 'd' ? 'stock' : `column-${move}`);
    laps.tap.push(await timeTap(source, `${pile} === ${index + 2}`));
  }

  const next = page.getByRole('button', { name: 'Next deal' });
  for (let count = 0; count < NEW_DEALS; count++) {
    await next.waitFor();
    await page.waitForFunction('document.getAnimations().length === 0');
    const before = page.url();
    laps.deal.push(await timeTap(next, `${pile} === 1`));
    await page.waitForURL((url) => url.href !== before);
    const { line } = numberedDeal(level, Number(new URL(page.url()).searchParams.get('deal')));
    await page.evaluate(
      `for (const move of '${line}') document.querySelector(\`[data-move="\${move}"]\`).click()`,
    );
  }
  await page.close();
  return laps;
}

/** The same tap on a page that does nothing with it. */
export async function timeEmptyPage(browser: Browser, url: string): Promise<number[]> {
  const page = await openOnPhone(browser, url);
  const laps = [];
  for (let count = 0; count < 60; count++)
    laps.push(await timeTap(page.getByRole('button'), 'true'));
  await page.close();
  return laps;
}
