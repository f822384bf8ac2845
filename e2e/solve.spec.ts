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
