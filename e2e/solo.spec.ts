import { expect } from '@playwright/test';
import {
  formatScore,
  LEVELS,
  parseBoard,
  RULES_OF_LEVEL,
  STOCK_SIZE,
  unwrap,
} from '@under-par/engine';
import { numberedDeal, pysolDeal } from '@under-par/solver';

import { test } from './support/fixtures';
import { Table } from './support/table';

const RULE_LINES = {
  wrap: 'King and ace connect',
  classic: 'King and ace don’t connect',
  'dead-king': 'nothing goes on a king',
};

/** On hard deal 2, a line that ends stuck. */
const STUCK_LINE = `${'d'.repeat(16)}73146`;
/** On easy deal 1, a win at −6 where −8 is perfect. */
const SHORT_OF_PERFECT = 'ddd5d626dd77354361d7d716d1543654134d237245212';

test('each level says its rules, and the card keeps the run, the stock and perfect', async ({
  page,
}) => {
  const card = page.getByRole('region', { name: 'Scorecard' });
  for (const level of LEVELS) {
    const table = await Table.open(page, level, 1);
    await expect(card).toContainText(RULE_LINES[RULES_OF_LEVEL[level]]);
    const line = /^d*\d+/.exec(table.line)![0];
    const run = line.replaceAll('d', '').length;
    await table.type(line);
    await expect(card.getByRole('definition')).toHaveText(
      [run, formatScore(table.perfect), STOCK_SIZE - (line.length - run)].map(String),
    );
  }
});

test('a win is celebrated, scored and counted, and leads to the next deal', async ({ page }) => {
  const table = await Table.open(page, 'hard', 2);
  await table.click(table.line);
  const result = page.getByTestId('result');
  await expect(result).toContainText(
    ['Perfect!', `${-table.perfect} under par`].join(formatScore(table.perfect)),
  );
  await expect(result).toContainText('A clean win');
  await expect(result.getByRole('button')).toHaveText(['Next deal', 'Review', 'Share']);
  await result.getByRole('button', { name: 'Next deal' }).click();
  await expect(page).toHaveURL(/level=hard&deal=(?!2$)\d+$/);
  const number = Number(new URL(page.url()).searchParams.get('deal'));
  const next = new Table(page, numberedDeal('hard', number));
  await next.expectLine('');

  await page.reload();
  await next.expectLine('');
  await next.records('Statistics');
  for (const name of ['played', 'won', 'cleanWins', 'perfects', 'streak']) {
    await expect(page.getByTestId(`statistic-${name}`)).toHaveText('1');
  }
  await expect(page.getByTestId('statistic-best')).toHaveText(formatScore(table.perfect));
  const bars = page.getByRole('dialog').getByRole('row');
  await expect(bars.filter({ has: page.getByRole('cell', { name: '1' }) })).toHaveText(/^−/);
});

test('a win short of perfect offers another try', async ({ page }) => {
  const table = await Table.open(page, 'easy', 1);
  await table.type(SHORT_OF_PERFECT);
  await expect(page.getByTestId('result')).toContainText(/Cleared!.*\d off perfect/);
  await page.getByRole('button', { name: 'Try for perfect' }).click();
  await table.expectLine('');
});

test('the game, its redo and the settings survive a reload', async ({ page }) => {
  const table = await Table.open(page, 'expert', 5);
  await table.setting('Show the clock', true);
  await table.type(`${table.line.slice(0, 8)}u`);
  await page.goto('/');
  await table.expectLine(table.line.slice(0, 7));
  await page.getByTestId('redo').click();
  await table.expectLine(table.line.slice(0, 8));
  await expect(page.getByRole('timer')).toHaveText(/^0:(0[1-9]|[1-5]\d)$/);
});

test('stuck says so, and offers undo, rewind and restart', async ({ page }) => {
  const table = await Table.open(page, 'hard', 2);
  const choose = (name: string) =>
    page.getByTestId('callout').getByRole('button', { name }).click();
  await table.type(STUCK_LINE);
  await expect(page.getByTestId('callout')).toContainText('Stuck');
  await choose('Undo');
  await table.expectLine(STUCK_LINE.slice(0, -1));

  await page.getByRole('button', { name: 'Back to my best' }).click();
  await choose('Rewind');
  await page.getByRole('button', { name: 'drawn at move 3' }).click();
  await table.expectLine('ddd');

  await page.getByRole('button', { name: 'Back to my best' }).click();
  await choose('Restart');
  await table.expectLine('');
});

test('following the hints reaches perfect', async ({ page }) => {
  const table = await Table.open(page, 'diabolical', 3);
  let pointedAtStock = false;
  while (!(await page.getByTestId('result').isVisible())) {
    await page.getByTestId('hint').click();
    const hinted = page.locator('[data-hinted]');
    pointedAtStock ||= (await hinted.getAttribute('data-testid')) === 'stock';
    await hinted.click();
  }
  await expect(page.getByTestId('score')).toHaveAttribute('data-score', String(table.perfect));
  expect(pointedAtStock).toBe(true);
});

test('the light and the hint tell a lost line, and take the player back', async ({ page }) => {
  const table = await Table.open(page, 'hard', 2);
  await table.setting('Show whether I can still win', true);
  await expect(page.getByTestId('light')).toHaveText('Can still be won');
  await table.type('d'.repeat(10));
  await expect(page.getByTestId('light')).toHaveText('Can no longer be won');
  await page.keyboard.press('i');
  await expect(page.getByTestId('callout')).toContainText('can no longer win');
  await page.getByTestId('callout').getByRole('button', { name: 'Close' }).click();
  await page.keyboard.press('h');
  await page.getByRole('button', { name: 'Take me back to where I lost it' }).click();
  await expect(page.getByTestId('light')).toHaveText('Can still be won');
  await expect(page.locator('[data-hinted]')).toHaveAttribute('data-testid', /column/);
});

test('"show me" plays the perfect line, and can be stopped', async ({ page }) => {
  const table = await Table.open(page, 'easy', 1);
  await table.type('d');
  await page.getByRole('button', { name: 'Show me' }).click();
  await page.getByRole('button', { name: 'Back to my game' }).click();
  await table.expectLine('d');
  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByTestId('result')).toBeVisible({ timeout: 60_000 });
  await table.expectLine(table.line);
  await page.getByRole('button', { name: 'Back to my game' }).click();
  await table.expectLine('d');
});

test('a deal opens by number, at a level or in free play', async ({ page }) => {
  const table = await Table.open(page, 'easy', 1);
  const open = async (mode: string, number: string) => {
    await page.getByRole('radio', { name: mode }).check();
    await page.getByLabel('open a deal by number').fill('');
    await page.getByLabel('open a deal by number').pressSequentially(number);
    await page.keyboard.press('Enter');
  };
  await table.menu('Choose a deal');
  await open('Medium', '0');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'from 1 to 4,294,967,295',
  );
  await open('Medium', '4321');
  await new Table(page, numberedDeal('medium', 4321)).expectLine('');

  await table.menu('Choose a deal');
  await page.getByRole('radio', { name: 'Dead king' }).check();
  await expect(page.getByRole('switch', { name: 'Solver-checked deals only' })).toBeChecked();
  await open('Dead king', '1');
  await new Table(page, { rules: 'dead-king', deal: pysolDeal(1n) }).expectLine('');
  await expect(page).toHaveURL('/play?rules=dead-king&deal=1');
  await expect(page.getByRole('region', { name: 'Scorecard' })).toContainText(
    'nothing goes on a king',
  );
});

test('a wrong link gets a message and a way on, and the game is kept', async ({ page }) => {
  const table = await Table.open(page, 'easy', 1);
  await table.type('dd');
  await page.goto('/play?level=hard&deal=<b>0');
  await expect(page.getByText('<b>0')).toContainText('is not a deal number');
  await page.getByRole('link', { name: 'Play solitaire' }).click();
  await table.expectLine('dd');

  await page.goto('/play?level=brutal&deal=9');
  await expect(page.getByText('There is no level called')).toContainText('brutal');
  await page.getByRole('link', { name: 'Play Expert' }).click();
  await new Table(page, numberedDeal('expert', 9)).expectLine('');
});

test('a board in a link is played like any deal, and a broken one says why', async ({ page }) => {
  const board = 'Talon: 9D\nFoundations: -\n\n8C 7C\n6S\n\n\n\n\n';
  await page.goto(`/play?rules=wrap&board=${encodeURIComponent(board)}`);
  const table = new Table(page, { rules: 'wrap', deal: unwrap(parseBoard(board)) });
  await table.expectLine('');
  await table.type('3');
  await page.reload();
  await table.expectLine('3');
  await table.type('22');
  await expect(page.getByTestId('result')).toContainText('Perfect!');

  await page.goto('/play?board=AS+AS');
  await expect(page.getByText('Its board has the same card twice')).toBeVisible();
});

const MISHAPS = {
  'damaged storage': () => {
    for (const key of ['game', 'settings', 'statistics'])
      localStorage.setItem(`under-par.${key}`, '{"version":1,"va');
  },
  'storage of the wrong shape': () => {
    const text = '{"version":1,"value":{"theme":7,"easy":[],"log":null}}';
    for (const key of ['game', 'settings', 'statistics'])
      localStorage.setItem(`under-par.${key}`, text);
  },
  'forbidden storage': () => {
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  },
  'full storage': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [mishap, script] of Object.entries(MISHAPS)) {
  test(`${mishap} never blocks play`, async ({ page }) => {
    await page.addInitScript(script);
    const table = await Table.open(page, 'easy', 1);
    await table.type(table.line);
    await expect(page.getByTestId('result')).toBeVisible();
  });
}

const WORKER_FAULTS = {
  'cannot be made': () => Object.assign(window, { Worker: undefined }),
  'fails to load': () => {
    window.Worker = class extends Worker {
      constructor() {
        super('/no-such-worker.js');
      }
    };
  },
};

for (const [fault, script] of Object.entries(WORKER_FAULTS)) {
  test(`a worker that ${fault} costs the hints, not the game`, async ({ page }) => {
    await page.addInitScript(script);
    const table = await Table.open(page, 'hard', 2);
    await page.getByTestId('hint').click();
    await expect(page.getByTestId('notice')).toContainText('Hints are unavailable');
    await table.type(table.line);
    await page.getByRole('button', { name: 'Next deal' }).click();
    await expect(page.locator('[data-card]')).toHaveCount(36);
  });
}

test('the guided first deal leads to a win', async ({ page }) => {
  await page.goto('/how-to-play');
  await page.getByRole('link', { name: 'Play a guided deal' }).click();
  const coach = page.getByTestId('coach');
  await expect(page.locator('[data-hinted]')).toBeVisible();
  await page.getByTestId('stock').click();
  await expect(coach).toContainText('Undo is free');
  await page.getByTestId('undo').click();
  const said = new Set<string>();
  for (let move = 0; move < 8; move++) {
    said.add(await coach.innerText());
    await page.locator('[data-hinted]').click();
  }
  expect(said.size).toBe(8);
  await page.getByRole('link', { name: 'Play a real deal' }).click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
});

// A new version of Next could move its scripts, and the hint would be lost with no error.
test('every script of the page starts with the compile hint', async ({ request }) => {
  const html = await (await request.get('/play')).text();
  const paths = Array.from(html.matchAll(/<script[^>]* src="([^"]+)"/g), ([, path]) => path!);
  expect(paths).not.toEqual([]);
  for (const path of paths) {
    const [firstLine] = (await (await request.get(path)).text()).split('\n', 1);
    expect(firstLine, path).toBe('//# allFunctionsCalledOnLoad');
  }
});
