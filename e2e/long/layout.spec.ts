import { expect, type Locator, type Page } from '@playwright/test';

import { test } from '../support/fixtures';
import { createRoom } from '../support/race';
import { centreOf, settled, Table } from '../support/table';

/** On Hard 2. It leaves full columns, which need the most room. */
const STUCK_LINE = `${'d'.repeat(16)}73146`;

/** One after another, so each change is also a rotation or a resize. */
const SCREENS = [
  [320, 568],
  [568, 320],
  [375, 667],
  [667, 375],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [800, 600],
  [1366, 650],
  [1280, 800],
  [1920, 1080],
] as const;

/** What cannot be read or reached: ranks that are small, covered or off the screen, and the like. */
function faults(page: Page, mayScroll: boolean) {
  return page.evaluate((scrolls) => {
    const found: string[] = [];
    const shows = (element: Element, holder: Element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return (
        onScreen &&
        holder.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
      );
    };
    const cards = document.querySelectorAll<HTMLElement>('[data-testid^="column-"] [data-card]');
    for (const card of cards) {
      const rank = card.firstElementChild!;
      if (!shows(rank, card) || parseFloat(getComputedStyle(rank).fontSize) < 22)
        found.push(card.dataset.card!);
    }
    for (const id of ['stock', 'pile', 'undo', 'redo']) {
      const control = document.querySelector(`[data-testid="${id}"]`)!;
      if (!shows(control, control) || control.getBoundingClientRect().height < 44) found.push(id);
    }
    const bar = document.querySelectorAll('header button, [data-testid="score"], [role="timer"]');
    for (const part of bar) {
      if (part.checkVisibility() && !shows(part, part)) found.push(part.textContent);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || (scrollHeight > innerHeight && !scrolls)) found.push('scrolls');
    return found;
  }, mayScroll);
}

async function expectReadable(page: Page, { home = false, cards = 35 } = {}) {
  await expect(page.locator('[data-testid^="column-"] [data-card]')).toHaveCount(cards);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await settled(page);
    // On a desktop, the home page goes on below its table.
    expect.soft(await faults(page, home && width >= 860), `${width}×${height}`).toEqual([]);
  }
}

test('the solo table fits every screen', async ({ page }) => {
  await Table.open(page, 'hard', 2);
  await expectReadable(page);
});

test('left-handed, it mirrors the hand, and a callout still covers no card', async ({ page }) => {
  const table = await Table.open(page, 'hard', 2);
  await page.getByRole('button', { name: 'Switch hand' }).click();
  expect((await centreOf(table.source('d'))).x).toBeLessThan(
    (await centreOf(page.getByTestId('pile'))).x,
  );
  expect((await centreOf(table.source('1'))).x).toBeLessThan((await centreOf(table.source('7'))).x);
  await table.type(`${'d'.repeat(10)}h`);
  await expect(page.getByTestId('callout')).toBeVisible();
  await expectReadable(page);
});

test('the home table fits every screen, in French too', async ({ visitor }) => {
  const page = await visitor({ locale: 'fr-FR' });
  await page.goto('/');
  await expectReadable(page, { home: true });
});

test('the race table fits every screen', async ({ page }) => {
  await createRoom(page);
  await page.getByTestId('start-race').click();
  await expectReadable(page);
});

test('the stuck note covers nothing, in French too', async ({ visitor }) => {
  const page = await visitor({ locale: 'fr-FR' });
  const table = await Table.open(page, 'hard', 2);
  await table.type(STUCK_LINE);
  await expect(page.getByTestId('callout')).toBeVisible();
  await expectReadable(page, { cards: 35 - STUCK_LINE.replaceAll('d', '').length });
});

test('zoomed in, cards are no smaller on screen, and the table scrolls', async ({ page }) => {
  const table = await Table.open(page, 'hard', 2);
  const width = async () => (await table.source('1').boundingBox())!.width;
  for (const screen of [
    { width: 1920, height: 1080, zooms: [3, 4] },
    { width: 1280, height: 1024, zooms: [2, 3, 4] },
  ]) {
    await page.setViewportSize(screen);
    const unzoomed = await width();
    for (const zoom of screen.zooms) {
      await page.setViewportSize({
        width: Math.round(screen.width / zoom),
        height: Math.round(screen.height / zoom),
      });
      expect.soft((await width()) * zoom, `${zoom}×`).toBeGreaterThanOrEqual(unzoomed);
    }
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await table.click('ddu');
  await table.expectLine('d');
  await table.menu('Restart');
  await table.expectLine('');
});

test('a browser that forces dark pages repaints neither cards nor a QR code', async ({ page }) => {
  // As in a browser that forces them.
  await page.emulateMedia({ colorScheme: 'dark' });
  const session = await page.context().newCDPSession(page);
  /** Compares a speck of its light ground, just inside its top edge. */
  async function expectUnforced(part: Locator) {
    const { x, y, width } = (await part.boundingBox())!;
    const speck = () =>
      page.screenshot({ clip: { x: x + width / 2, y: y + 3, width: 1, height: 1 } });
    const before = await speck();
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect(await speck()).toEqual(before);
    await session.send('Emulation.setAutoDarkModeOverride', {});
  }
  const table = await Table.open(page, 'hard', 2);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectUnforced(table.source('1'));
  await createRoom(page);
  await expectUnforced(page.getByRole('img', { name: /QR/ }));
});

test('French in large text at 320 px cuts nothing off', async ({ visitor }) => {
  const page = await visitor({ locale: 'fr-FR', viewport: { width: 320, height: 568 } });
  const table = await Table.open(page, 'hard', 2);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await table.type('dddd');
  await page.getByRole('button', { name: 'Cette partie' }).click();
  await page.getByRole('switch', { name: /chrono/i }).check();
  const dialog = page.getByRole('dialog');
  expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await page.keyboard.press('Escape');

  for (const part of [page.getByRole('timer'), page.getByTestId('hint')]) {
    await part.scrollIntoViewIfNeeded();
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const takes = (await page.getByText('Prend 10 ou D', { exact: true }).boundingBox())!;
  const draw = (await page.getByText('Piocher', { exact: true }).boundingBox())!;
  expect(draw.x - takes.x - takes.width).toBeGreaterThan(10);
});

test('at 400% zoom, a message is brought into view', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  const table = await Table.open(page, 'hard', 2);
  await table.type('1');
  await expect(page.getByText('6 doesn’t fit')).toBeInViewport();
  await table.type(STUCK_LINE);
  await expect(page.getByTestId('callout').getByText('Restart')).toBeInViewport();
});
