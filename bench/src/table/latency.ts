import type { Browser } from '@playwright/test';
import type { Level } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';

import type { Options } from './options';
import { Phone } from './phone';

const PILE = `document.querySelectorAll('[data-testid="pile"] [data-card]').length`;
const DEALT = `${PILE} === 1 && document.querySelectorAll('[data-card]').length === 36`;
const HINTED = `document.querySelector('[data-hinted]')`;

/** An animation that a script started. The pause before a tap outlasts all earlier ones. */
const MOVING = `document.getAnimations().some((it) => it.constructor === Animation)`;

/** For each tap or deal: until something moves, and until the table is redrawn. */
export interface Timings {
  readonly tap: number[][];
  readonly hint: number[];
  readonly deal: number[][];
}

/** Plays a level's first deal to the end, with a hint before every other move, then deals on. */
export async function timeLevel(
  browser: Browser,
  url: string,
  level: Level,
  { deals, slowdown }: Options,
): Promise<Timings> {
  const times: Timings = { tap: [], hint: [], deal: [] };
  const phone = await Phone.open(browser, `${url}/play?level=${level}&deal=1`, slowdown);
  const { page } = phone;

  for (const [index, move] of Array.from(numberedDeal(level, 1).line).entries()) {
    if (index % 2 === 0)
      times.hint.push(...(await phone.timeTap(page.getByTestId('hint'), HINTED)));
    const source = page.getByTestId(move === 'd' ? 'stock' : `column-${move}`);
    times.tap.push(await phone.timeTap(source, MOVING, `${PILE} === ${index + 2}`));
  }

  const next = page.getByRole('button', { name: 'Next deal' });
  for (let count = 0; count < deals; count++) {
    const before = page.url();
    await phone.atFullSpeed(() => skipCelebration(phone));
    times.deal.push(await phone.timeTap(next, MOVING, DEALT));
    await phone.atFullSpeed(async () => {
      await page.waitForURL((address) => address.href !== before);
      const { line } = numberedDeal(level, Number(new URL(page.url()).searchParams.get('deal')));
      await page.evaluate(
        `for (const move of '${line}') document.querySelector(\`[data-move="\${move}"]\`).click()`,
      );
    });
  }
  await page.close();
  return times;
}

/** The same tap on a page that does nothing with it. */
export async function timeEmptyPage(
  browser: Browser,
  url: string,
  options: Options,
): Promise<{ times: number[]; slowdown: number }> {
  const phone = await Phone.open(browser, url, options.slowdown);
  const button = phone.page.getByRole('button');
  const times = [];
  for (let count = 0; count < 100; count++) times.push(...(await phone.timeTap(button, 'true')));
  const slowdown = await phone.trueSlowdown();
  await phone.page.close();
  return { times, slowdown };
}

async function skipCelebration({ page }: Phone): Promise<void> {
  await page.evaluate(`(async () => {
    for (let frame = 0; frame < 10; frame++) {
      for (const animation of document.getAnimations()) animation.finish();
      await new Promise(requestAnimationFrame);
    }
  })()`);
}
