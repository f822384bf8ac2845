import { readFile } from 'node:fs/promises';

import { expect, type Page } from '@playwright/test';
import { makeBoard, rankOf, startPosition } from '@under-par/engine';
import { kpatDeal, pysolDeal, solve } from '@under-par/solver';

import { expectClean } from './support/axe';
import { test } from './support/fixtures';
import { Table } from './support/table';

const DEAL = pysolDeal(2n);
const BOARD = makeBoard(DEAL);
const LINE = solve(startPosition('classic', DEAL)).line;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

async function open(page: Page, path = '/solve') {
  await page.goto(path, { waitUntil: 'networkidle' });
}

async function drop(page: Page, bytes: Buffer, times = 1) {
  const dataTransfer = await page.evaluateHandle(
    ({ content, copies }) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File(Array<BlobPart>(copies).fill(new Uint8Array(content)), 'board.txt'),
      );
      return transfer;
    },
    { content: [...bytes], copies: times },
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

test('a pasted board is mended, solved, stepped through, exported and played', async ({ page }) => {
  await open(page);
  const messy = `My deal\n${BOARD.toLowerCase().replace(/\bt(?=[cdhs]\b)/g, '10')}`;
  await page.getByRole('textbox').fill(messy.replace('qc', 'qx'));
  await button(page, 'Solve').click();
  await expect(page.getByTestId('fault')).toHaveText('Line 5: “qx” is not a card.');
  await expectClean(page, 'the form');
  // The word at fault is selected.
  await page.keyboard.type('q♣');
  await button(page, 'Solve').click();
  await expect(page.getByTestId('verdict')).toHaveText('Winnable: −5');

  const table = new Table(page, { rules: 'classic', deal: DEAL });
  await expect(page.getByTestId('step')).toHaveText('Play the ace of clubs from column 3.');
  await button(page, 'Next move').click();
  await page.keyboard.press('ArrowRight');
  await table.expectLine(LINE.slice(0, 2));
  await expectClean(page, 'the answer');
  await button(page, 'To the end').click();
  await expect(page.getByTestId('result')).toContainText('−5');

  await page.keyboard.press('Home');
  await table.click('dddddd');
  await expect(page.getByTestId('step')).toContainText('Best from here');

  await button(page, 'Share').click();
  await choose(page, 'Board text');
  await expectClean(page, 'sharing');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe(BOARD);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Play this deal' }).click();
  await page.waitForURL(/\/play\?/);
  await table.expectLine('');
});

test('a deal number is solved under each rule set, and its link opens the answer', async ({
  page,
  visitor,
}) => {
  await open(page);
  await choose(page, 'Number');
  await page.getByLabel('Deal number').fill('1');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('verdict')).toHaveText('Not winnable: +6 at best');
  await page.getByRole('button', { name: /^Wrap/ }).click();
  await expect(page.getByTestId('verdict')).toHaveText('Winnable: −3');

  await button(page, 'Change').click();
  await choose(page, 'KPat');
  await page.getByLabel('Deal number').fill('2147483648');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('fault')).toContainText('from 1 to 2,147,483,647');
  await page.getByLabel('Deal number').fill('40,000');
  await page.keyboard.press('Enter');
  await button(page, 'Share').click();
  await choose(page, 'The answer');

  const friend = await visitor();
  await friend.goto(await page.getByTestId('link').innerText());
  await new Table(friend, { rules: 'wrap', deal: kpatDeal(40_000n) }).expectLine('');
});

test('a dropped game in progress is solved, and a huge file or a bad link is refused', async ({
  page,
}) => {
  await open(page, '/solve?board=AS+AS');
  await expect(page.getByTestId('link-fault')).toContainText('Line 1: AS is already on line 1.');
  await drop(page, Buffer.alloc(1000, ' '), 1001);
  await expect(page.getByTestId('fault')).toContainText('over 1 MB');
  await drop(
    page,
    Buffer.from('\uFEFFStock: 8♣\r\nWaste: 5♥\r\n6♠\r\n5♦ 7♦\r\n-\r\n-\r\n-\r\n-\r\n-', 'utf16le'),
  );
  await expect(page.getByTestId('verdict')).toHaveText('Winnable: E');
  await expect(page.getByText('A game in progress: 3 cards in the columns')).toBeVisible();
  await expect(page.getByTestId('step')).toHaveText('Draw the 8 of clubs.');
});

test('a card that was left out is named above the verdict, and so is deal 32000', async ({
  page,
}) => {
  await open(page);
  await page.getByRole('textbox').fill(BOARD.replace(' KH', ''));
  await button(page, 'Solve').click();
  await expect(page.getByTestId('missing')).toContainText(
    '1 card is missing: king of hearts (KH).',
  );
  await expect(page.getByTestId('missing')).toBeInViewport();

  await button(page, 'Correct the deal').click();
  await choose(page, 'Number');
  await page.getByLabel('Deal number').fill('#32000');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('verdict')).toHaveText('Winnable: −1');
  await button(page, 'Solve PySolFC’s own').click();
  await expect(page.getByTestId('verdict')).toHaveText('Winnable: E');
});

test('a deal is chosen from a solver’s output, and a reload or Back keeps its place', async ({
  page,
}) => {
  await open(page);
  await drop(page, Buffer.from(BOARD, 'utf16le'));
  await expect(page.getByTestId('fault')).toContainText('UTF-16 with no byte-order mark');
  const lost = '[= Starting file a.txt =]\nUnsolved!\n';
  await drop(
    page,
    Buffer.from(`${lost}[= Starting file b.txt =]\nSolved!\n[START BOARD]\n${BOARD}[END BOARD]`),
  );
  await expect(page.getByTestId('deals')).toContainText('a.txtNo board');
  await page.getByRole('button', { name: 'b.txt −5' }).click();
  await expect(page.getByText('b.txt · Classic')).toBeVisible();

  const table = new Table(page, { rules: 'classic', deal: DEAL });
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await table.expectLine(LINE.slice(0, 3));
  await page.reload();
  await table.expectLine(LINE.slice(0, 3));
  await page.getByRole('button', { name: /^Wrap/ }).click();
  await table.expectLine('');
  await page.goBack();
  await table.expectLine(LINE.slice(0, 3));
});

test('on the pad, Space repeats no click, and two of 52 cards can be swapped', async ({ page }) => {
  const ranks = [...DEAL.columns.flat(), DEAL.pile!, ...DEAL.stock].map(rankOf);
  const [first, second, ...rest] = ranks;
  const slots = page.locator('[data-slot]');
  await open(page);
  await choose(page, 'Tap cards');
  await page.locator(`[data-rank="${second!}"]`).click();
  await page.keyboard.type(` ${first!}\n${rest.join(' ').replaceAll('T', '10')}`);
  await expect(page.getByTestId('prompt')).toHaveText('All 52 cards are in.');

  await slots.nth(0).click();
  await page.locator(`[data-rank="${first!}"]`).click();
  await expect(page.getByTestId('prompt')).toContainText('More than four of Q');
  await slots.nth(1).click();
  await page.keyboard.type(second!);
  await expect(slots).toHaveText(ranks.map((rank) => rank.replace('T', '10')));
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('verdict')).toHaveText('Winnable: −5');
});

test('without WebAssembly the answer is the same', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, 'WebAssembly'));
  await open(page);
  await button(page, 'Use the example').click();
  await button(page, 'Solve').click();
  await expect(page.getByTestId('verdict')).toHaveText('Winnable: −5');
});

test('the browser solves in WebAssembly', async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(target, args: [WebAssembly.Module]) {
        const instance = new target(...args);
        document.documentElement.dataset.kernel = typeof instance.exports.sweep;
        return instance;
      },
    });
  });
  await page.goto('/solve?pysol=2');
  await expect(page.locator('html')).toHaveAttribute('data-kernel', 'function');
});

test.describe('on a small dark phone, in French', () => {
  test.use({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    colorScheme: 'dark',
    locale: 'fr',
  });

  test('cards tapped and typed in outlast a reload, and are solved by rank', async ({ page }) => {
    const ranks = [...DEAL.columns.flat(), DEAL.pile!, ...DEAL.stock].map(rankOf);
    await open(page);
    await choose(page, 'Cartes');
    for (const rank of ranks.slice(0, 7)) await page.locator(`[data-rank="${rank}"]`).tap();
    await page.reload();
    await expect(page.getByTestId('prompt')).toContainText('Colonne 2, carte 3');
    await expectClean(page, 'the keypad');
    await page.locator('[data-rank="A"]').focus();
    await page.keyboard.type(ranks.slice(7).join(''));
    await expect(page.getByTestId('prompt')).toHaveText('Les 52 cartes sont saisies.');

    await button(page, 'Résoudre').tap();
    await expect(page.getByTestId('verdict')).toHaveText('Gagnable : −5');
    await expect(page.getByTestId('step')).toHaveText('Jouez l’as de la colonne 3.');
    await expectClean(page, 'the answer');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
