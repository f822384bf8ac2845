// Play with no network, and the way back.
import { expect, type Page } from '@playwright/test';
import { makeBoard } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';

import { test } from '../support/network-fixture';
import { createRoom } from '../support/race';
import { lostLine } from '../support/replay';
import { Table } from '../support/table';

test.use({ serviceWorkers: 'allow' });

const stored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit, solo play with hints works offline', async ({ page, network }) => {
  await page.goto('/');
  await stored(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  network.fail();

  const table = await Table.open(page, 'diabolical', 8);
  await page.getByTestId('hint').click();
  await expect(page.locator('[data-hinted]')).toHaveCount(1);
  await table.type(table.line);
  await page.getByRole('button', { name: 'Next deal' }).click();
  await expect(page).toHaveURL(/level=diabolical&deal=(?!8$)\d+$/);
  const number = Number(new URL(page.url()).searchParams.get('deal'));
  await new Table(page, numberedDeal('diabolical', number)).expectLine('');

  await page.getByRole('link', { name: 'Race' }).click();
  await expect(page.getByRole('heading', { name: 'The server is not answering' })).toBeVisible();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'How to play' }).click();
  await expect(page.getByRole('heading', { name: 'The rules' })).toBeVisible();
  await page.context().addCookies([{ name: 'under-par.locale', value: 'fr', url: network.url }]);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Les règles' })).toBeVisible();
});

test('after one puzzle, a batch of them works offline, unrated', async ({ page, network }) => {
  await Promise.all([page.waitForResponse('**/puzzle.batch'), page.goto('/puzzles')]);
  await stored(page);
  network.fail();
  await page.reload();
  const boards = [];
  while (boards.length < 2) {
    await expect(page.getByRole('region', { name: 'Scorecard' })).toContainText('Offline, unrated');
    boards.push((await new Table(page).cards()).join());
    await page.getByRole('button', { name: 'Show me' }).click();
    while (!(await page.getByTestId('result').isVisible()))
      await page.locator('[data-hinted]').click();
    await page.getByTestId('result').getByRole('button', { name: 'Next puzzle' }).click();
  }
  expect(boards[0]).not.toBe(boards[1]);
});

test('offline, a solo game is reviewed without being shared', async ({ page, network }) => {
  const table = await Table.open(page, 'hard', 3);
  await stored(page);
  network.fail();

  const { line, losing } = lostLine(table.game!);
  await table.type(line);
  await table.menu('Review');
  await expect(page.getByTestId('finding')).toContainText(`Move ${losing + 1} lost the deal`);
  await expect(page.getByTestId('lead')).toContainText('You gave away');
  await page.getByRole('link', { name: 'Back to my game' }).click();
  await page.waitForURL(/\/play/);
  await table.expectLine(line);

  await table.menu('Share');
  await page.getByRole('button', { name: 'Make a link' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('server');
});

test('a new release reaches an open app, and the game goes on', async ({ page, network }) => {
  const table = await Table.open(page, 'hard', 2);
  await stored(page);
  await table.type('ddd');
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  network.rewrite = (text, path) =>
    path === '/sw.js'
      ? text.replace(/\bid:"/, 'id:"next')
      : text.replace(/^<!DOCTYPE html><html/, '$& data-release="next"');
  const replaced = page.evaluate(
    () =>
      new Promise((resolve) =>
        navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true)),
      ),
  );
  await setHidden(false);
  await replaced;
  await expect(page.locator('html')).not.toHaveAttribute('data-release');

  network.fail();
  await setHidden(true);
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await table.expectLine('ddd');
});

test('a race that is reloaded in an outage says which kind it is, and comes back by itself', async ({
  page,
  context,
  network,
}) => {
  const { code } = await createRoom(page);
  await stored(page);
  await page.getByTestId('start-race').click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await new Table(page).follow('d');
  const title = page.getByRole('heading', { level: 1 });

  network.fail(502);
  await page.reload();
  await expect(title).toHaveText('The server is down');
  network.fail();
  await expect(title).toHaveText('The server is not answering');
  await context.setOffline(true);
  await expect(title).toHaveText('You are offline');
  await context.setOffline(false);
  await expect(title).toHaveText('The server is not answering');

  network.mend();
  await expect(page.locator('[data-card]')).toHaveCount(37);
  await expect(page).toHaveURL(`/race/${code}`);

  network.fail(503);
  await page.goto('/replays?level=hard#list');
  await expect(title).toHaveText('The server is down');
  network.mend();
  // The tab's title will not do, because it soon calls the player back to their race.
  await expect(title).toHaveText('Replays');
  await expect(page).toHaveURL('/replays?level=hard#list');
});

test('offline, a deal is solved from the form and from its link, in either language', async ({
  page,
  network,
}) => {
  await page.goto('/');
  await stored(page);
  network.fail();

  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.getByRole('link', { name: 'Solver' }).click();
  await page.getByRole('textbox').fill(makeBoard(numberedDeal('easy', 3).deal));
  await page.getByRole('button', { name: 'Solve', exact: true }).click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await page.reload();
  await expect(page.locator('[data-card]')).toHaveCount(36);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('radio', { name: 'Français' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await page.goto('/daily');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Le serveur ne répond pas');
});
