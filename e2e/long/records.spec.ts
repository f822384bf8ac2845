import { readFileSync } from 'node:fs';

import { expect, type Page } from '@playwright/test';
import { numberedDeal } from '@under-par/solver';

import { expectClean } from '../support/axe';
import { PHONE, test } from '../support/fixtures';
import { Table } from '../support/table';

const STUCK_ON_HARD_2 = `${'d'.repeat(16)}73146`;
const FIRST_RELEASE = new URL('../../apps/web/src/testing/stored/version-1.json', import.meta.url);

async function expectFigures(page: Page, figures: Record<string, number>) {
  await new Table(page).records('Statistics');
  for (const [name, figure] of Object.entries(figures)) {
    await expect(page.getByTestId(`statistic-${name}`)).toHaveText(String(figure));
  }
  await page.keyboard.press('Escape');
}

async function call(page: Page, procedure: string, data: object) {
  await expect(await page.request.post(`/api/trpc/${procedure}`, { data })).toBeOK();
}

test('a game that is left is there after Back, in the list and in a second tab', async ({
  page,
  context,
}) => {
  const first = await Table.open(page, 'medium', 1);
  await first.type(first.line);
  const table = await Table.open(page, 'medium', 77);
  const begun = table.line.slice(0, 25);
  await table.type(begun);
  await Table.open(page, 'medium', 78);
  await page.goBack();
  await table.expectLine(begun);

  await page.getByRole('button', { name: 'New deal' }).click();
  await expect(page.getByTestId('notice')).toHaveText('Medium 77 waits in Your games.');
  await expect(page).not.toHaveURL(/deal=77$/);
  await page.goBack();
  await table.expectLine(begun);

  const second = await context.newPage();
  await (await Table.open(second, 'easy', 1)).records('Your games (1 unfinished)');
  await expectClean(second, 'your games');
  await second.getByRole('button', { name: 'Medium Deal 77' }).click();
  const same = new Table(second, table.game);
  await same.expectLine(begun);
  await same.type(table.line.slice(25));
  await table.expectLine(table.line);
  await expectFigures(page, { played: 2, won: 2, streak: 2 });
});

test('stuck on a phone, a player is taken back, or gives up and is told what that cost', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  const table = await Table.open(page, 'hard', 2);
  const callout = page.getByTestId('callout');
  await table.type(STUCK_ON_HARD_2);
  await callout.getByRole('button', { name: 'Take me back' }).tap();
  await expect(page.locator('[data-hinted]')).toBeVisible();
  await table.menu('Back to my best');
  await callout.getByRole('button', { name: 'Give up' }).tap();
  await expect(page.getByTestId('notice')).toContainText('Hard 2 counts as lost');
  await table.records('Your games');
  await expect(page.getByRole('region', { name: 'Finished', exact: true })).toContainText('Lost');
});

test("the first release's statistics and game follow an account, and leave with it", async ({
  page,
  visitor,
}) => {
  const stored = JSON.parse(readFileSync(FIRST_RELEASE, 'utf8')) as Record<string, string>;
  await page.goto('/robots.txt');
  await page.evaluate((items) => {
    for (const key of ['under-par.game', 'under-par.statistics']) localStorage[key] = items[key];
  }, stored);
  const credentials = { username: 'records', password: 'correct horse' };
  await call(page, 'player.enter', {});
  await call(page, 'account.register', credentials);
  const table = await Table.open(page, 'easy', 5);
  await table.type(table.line);
  await table.records('Your games');
  await expect(page.getByTestId('keeping')).toContainText('saved on the server');

  const wiped = await visitor();
  await call(wiped, 'account.signIn', credentials);
  await Table.open(wiped, 'easy', 6);
  await expectFigures(wiped, { played: 2, streak: 2 });
  await wiped.goto('/play?level=hard&deal=2');
  await new Table(wiped, numberedDeal('hard', 2)).expectLine('dd');
  await expectFigures(wiped, { played: 1 });

  await wiped.goto('/account');
  await wiped.getByRole('button', { name: 'Sign out' }).click();
  await expect(wiped.getByText('Signed in as')).toBeHidden();
  await Table.open(wiped, 'hard', 2);
  await expectFigures(wiped, { played: 0 });
});
