// Input goes to what it was meant for.
import { expect, type Page } from '@playwright/test';
import { numberedDeal } from '@under-par/solver';

import { finger } from './support/finger';
import { PHONE, test } from './support/fixtures';
import { centreOf, Table } from './support/table';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The table of the deal that follows this one. */
async function dealAfter(page: Page, number: number) {
  await expect(page).toHaveURL(new RegExp(`deal=(?!${number}$)\\d+$`));
  const vetted = numberedDeal('easy', Number(new URL(page.url()).searchParams.get('deal')));
  const table = new Table(page, vetted);
  await table.expectLine('');
  return Object.assign(table, { line: vetted.line });
}

test.describe('Space', () => {
  test('presses a button that was reached by Tab, until play goes on by key', async ({ page }) => {
    const table = await Table.open(page, 'easy', 3);
    await table.type('ddd');
    await page.getByTestId('stock').focus();
    await page.keyboard.press('Tab');
    await table.type('dd');
    await table.expectLine('d');
    await table.type(`u${table.line.slice(0, 2)}d`);
    await table.expectLine(`${table.line.slice(0, 2)}d`);

    await button(page, 'New deal').press('Enter');
    const next = await dealAfter(page, 3);
    await next.type('d');
    await next.expectLine('d');
  });

  test('draws after a click, a dialog, and a button that has gone', async ({ page }) => {
    const table = await Table.open(page, 'easy', 3);
    await table.click('ddu');
    await table.type('d');
    await table.expectLine('dd');

    await button(page, 'Menu').press('Space');
    await page.keyboard.press('Tab');
    await expect(button(page, 'Close')).toBeFocused();
    await page.keyboard.press('Space');
    await expect(button(page, 'Menu')).toBeFocused();
    await table.type('d');
    await table.expectLine('ddd');

    await table.type(`uuu${table.line}`);
    await button(page, 'Next deal').press('Space');
    const next = await dealAfter(page, 3);
    await next.type('d');
    await next.expectLine('d');
  });
});

test('a double or triple click spends one card, and turns a switch once', async ({ page }) => {
  // The guided deal's fourth column has two cards in a row that fit.
  await page.goto('/how-to-play/first-deal');
  await expect(page.locator('[data-hinted]')).toBeVisible();
  const table = new Table(page);
  await table.click('23');
  await table.source('4').click({ clickCount: 3 });
  await table.source('d').dblclick();
  expect((await table.cards()).at(-1)).toEqual(['5H', '6S', '7D', '8C', 'JD']);

  // The second click lands beside the dialog, where a deliberate one closes it.
  await button(page, 'This game').dblclick();
  const highlight = page.getByRole('switch', { name: 'Highlight playable cards' });
  await highlight.dblclick();
  await expect(highlight).not.toBeChecked();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double or triple tap spends one card, and Undo takes every tap', async ({ page }) => {
    await page.goto('/how-to-play/first-deal');
    await expect(page.locator('[data-hinted]')).toBeVisible();
    const table = new Table(page);
    await table.type('23');
    const { again } = await finger(page);
    for (const action of '444dd') await again(await centreOf(table.source(action)));
    expect((await table.cards()).at(-1)).toEqual(['5H', '6S', '7D', '8C', 'JD']);
    for (const action of 'uuu') await again(await centreOf(table.source(action)));
    expect((await table.cards()).at(-1)).toEqual(['5H', '6S']);
  });

  test('taps fall through neither to "Next deal" nor from it', async ({ page }) => {
    const table = await Table.open(page, 'easy', 3);
    const last = table.line.slice(-1);
    // The first win's card also explains its words, which moves its buttons.
    await table.type(table.line);
    await expect(button(page, 'Next deal')).toBeVisible();
    await table.type(`u${last}`);
    const spot = await centreOf(button(page, 'Next deal'));
    await table.type('u');
    const { touch, again } = await finger(page);
    await touch([spot]);
    await table.type(last);
    await expect(button(page, 'Next deal')).toBeVisible();
    for (let count = 0; count < 8; count++) await again(spot);
    await table.expectLine(table.line);

    await touch([spot]);
    const next = await dealAfter(page, 3);
    await again(spot);
    await next.expectLine('');
    await expect(page.getByTestId('notice')).toBeEmpty();
  });
});
