// The first visit and the second day, on a phone.
import { readFile } from 'node:fs/promises';

import { expect, type Page } from '@playwright/test';
import { play, startPosition, unwrap } from '@under-par/engine';
import { numberedDeal, solve } from '@under-par/solver';

import { expectClean } from './support/axe';
import { PHONE } from './support/fixtures';
import { test } from './support/held-clock';
import { rival } from './support/hole';
import { programFor } from './support/race';
import { Table } from './support/table';

test.use(PHONE);

const scrolls = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollHeight > innerHeight);

test('the first screen has the name, the goal and a lesson, and each word is explained once', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await expect(page.getByRole('button', { name: /^Under Par/ })).toBeInViewport();
  await expect(page.getByTestId('note')).toContainText(
    /Clear the columns.*Perfect, −\d+, is the best/,
  );
  await expect(page.getByRole('link', { name: 'Learn by playing' })).toBeInViewport({ ratio: 1 });
  expect(await scrolls(page)).toBe(false);
  await expectClean(page, 'the first screen');

  const first = await Table.open(page, 'easy', 1);
  await first.type(first.line);
  await expect(page.getByTestId('meaning')).toHaveText([/^Par is/, /^Clean means/]);
  await expect(
    page.getByTestId('result').getByRole('link', { name: /today’s Medal/ }),
  ).toBeVisible();
  expect(await scrolls(page)).toBe(false);

  const second = await Table.open(page, 'easy', 2);
  await expect(page.getByTestId('note')).toHaveCount(0);
  await second.type(second.line);
  await page.getByRole('button', { name: 'Move up to Medium' }).waitFor();
  await expect(page.getByTestId('meaning')).toHaveCount(0);
  await page.getByRole('button', { name: 'Move up to Medium' }).tap();
  await expect(page).toHaveURL(/level=medium/);
});

test('the five places are the same over a table and on a page, and a table’s menu has none', async ({
  page,
}) => {
  const PLACES = [/^Play/, /^Race/, /^Daily/, /^Learn/, /^Boards/];
  await page.goto('/play');
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await page.getByRole('button', { name: 'This game' }).tap();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'New deal' })).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(PLACES);
  await page.getByRole('link', { name: /^Boards/ }).tap();
  await expect(page).toHaveURL('/leaderboard');
  await expect(page.getByRole('navigation', { name: 'Site' }).getByRole('link')).toHaveText(PLACES);
});

test('the second day begins with yesterday’s place, the streak and what waits, once', async ({
  page,
  held,
}) => {
  const open = async (path: string) => {
    await page.goto(held.url + path);
    await expect(page.locator('[data-card]')).toHaveCount(36);
  };
  async function playHole(day: string) {
    await open(`/daily/${day}/1`);
    await new Table(page).follow('d');
    await page.getByRole('button', { name: 'Sign', exact: true }).tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Sign the card' }).tap();
    await expect(page.getByTestId('result')).toBeVisible();
  }

  const friend = await rival(held.url, 1, 30, 'Wren');
  await playHole('2030-06-12');
  await page.goto(`${held.url}/daily`);
  await expect(page.getByTestId('round-card').getByRole('listitem').first()).toContainText(
    /Perfect −\d+ · typical \+35/,
  );
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page
      .getByTestId('offer')
      .getByRole('button', { name: /reminder/ })
      .tap(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('RRULE:FREQ=DAILY');
  await open('/');
  await expect(page.getByTestId('today-count')).toContainText('1');
  await expect(page.getByTestId('callout')).toHaveCount(0);

  held.setTime('2030-06-13T09:00:00Z');
  const { id: inviteeId } = await (await programFor(page, held.url)).api.player.enter.mutate({});
  await friend.client.api.challenge.create.mutate({ level: 'easy', inviteeId });
  await open('/');
  const greeting = page.getByTestId('callout');
  await expect(greeting).toContainText(
    'Yesterday you came 2nd of 2 in the round. Play the Medal or a hole to keep your 1-day streak.',
  );
  await expect(greeting.getByRole('link')).toHaveText([/Wren.’s challenge/, 'Play today’s Medal']);
  await expect(page.getByTestId('today-count')).toContainText('2');
  expect(await scrolls(page)).toBe(false);
  await expectClean(page, 'the greeting');
  await open('/');
  await expect(page.getByTestId('today-count')).toBeVisible();
  await expect(greeting).toHaveCount(0);

  await test.step('the Daily page, where the reminder leads, and any page’s menu have it too', async () => {
    await page.goto(`${held.url}/daily`);
    await expect(page.getByTestId('today')).toContainText(/came 2nd of 2.*Wren.’s challenge/);
    for (const path of ['/learn', '/daily']) {
      await page.goto(held.url + path);
      await page.getByRole('button', { name: 'Menu' }).tap();
      await page.getByRole('button', { name: /^Today/ }).tap();
      await page.getByRole('link', { name: /^Today’s round/ }).tap();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(page.getByRole('link', { name: 'Play hole 1' })).toBeInViewport();
    }
  });

  await test.step('the challenger can be reported from the challenge', async () => {
    await page.getByRole('link', { name: /Wren.’s challenge/ }).tap();
    await page.getByRole('button', { name: /^Report/ }).tap();
    await expect(page.getByRole('dialog')).toContainText('Wren');
  });

  await test.step('installing is offered once the streak has two days, and never again', async () => {
    await playHole('2030-06-13');
    for (const offers of [['Install'], []]) {
      await Promise.all([page.waitForResponse('**/player.today*'), page.goto(`${held.url}/daily`)]);
      await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
      await expect(page.getByTestId('round-summary')).toContainText('2-day streak');
      await expect(
        page.getByTestId('offer').getByRole('button', { name: /Install|reminder/ }),
      ).toHaveText(offers);
    }
  });
});

test('a win short of perfect says what is typical, and the next day’s first deal has the greeting', async ({
  page,
  held,
}) => {
  held.setTime('2030-07-01T09:00:00Z');
  for (const name of ['Ann', 'Bob', 'Cat']) await rival(held.url, 1, 30, name);
  const { deal, rules } = numberedDeal('easy', 1);
  const start = startPosition(rules, deal);
  const drawFirst = solve(unwrap(play(start, 'd')));
  const table = new Table(page);
  await page.goto(`${held.url}/play?level=easy&deal=1`);
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await table.type(`d${drawFirst.line}`);
  await expect(page.getByTestId('result')).toContainText(
    /On Easy daily holes, the typical player is \d+ off/,
  );

  held.setTime('2030-07-02T09:00:00Z');
  await page.goto(held.url);
  await page.getByRole('button', { name: 'Next deal' }).tap();
  await expect(page.getByTestId('callout')).toContainText('Welcome back.');
});
