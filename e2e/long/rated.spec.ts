// Three browsers, one of them a phone, at rated races and the Medal.
import { expect, type Page } from '@playwright/test';

import { expectClean } from '../support/axe';
import { keepToOneDay } from '../support/day';
import { PHONE, test } from '../support/fixtures';
import { confirm, lanes, programFor } from '../support/race';
import { playOut } from '../support/table';

/** For the queue's wait and its countdown, or for the solver. */
const A_WHILE = { timeout: 60_000 };

test.describe.configure({ timeout: 240_000 });

const atRatedTable = async (page: Page) => {
  await expect(page.getByRole('heading', { name: 'Rated race' })).toBeAttached(A_WHILE);
  await expect(page.locator('[data-card]')).toHaveCount(36, A_WHILE);
};

test('strangers meet in the queue, race for their ratings, and race again', async ({
  page: first,
  visitor,
  productUrl,
}) => {
  const [phone, third] = [await visitor(PHONE), await visitor()];

  await test.step('the first to come races bots, and is called', async () => {
    await first.goto('/');
    await expect(first.locator('[data-card]')).toHaveCount(36);
    await first.getByTestId('race-now').click();
    await expect(lanes(first).filter({ hasText: 'Bot' })).toHaveCount(3);
    await phone.goto('/race');
    await expect(phone.getByTestId('queue-counts')).toHaveText('1 waiting · 0 racing');
    await third.goto('/race');
    await phone.getByTestId('race-now').tap();
    await expect(phone.getByRole('heading', { name: 'A rival is here' })).toBeVisible();
    await third.getByTestId('race-now').click();
    await expect(first.getByTestId('banner')).toContainText('A rival is here');
    await expect(first).toHaveTitle(/A rival is here/);
  });

  await test.step('they race, through a reload and a walk to another page', async () => {
    for (const racer of [first, phone, third]) await atRatedTable(racer);
    await expect(lanes(first)).toHaveCount(3);
    await expect(lanes(first).filter({ hasText: 'Bot' })).toHaveCount(0);
    await expectClean(phone, 'a rated race');
    await phone.reload();
    await atRatedTable(phone);
    await third.getByRole('link', { name: 'Learn', exact: true }).click();
    await third.getByTestId('banner').getByRole('link', { name: 'Back to it' }).click();
    await atRatedTable(third);

    await playOut(first);
    await expect(first.getByText('The others are still playing.')).toBeVisible();
    await playOut(phone);
    await confirm(third, 'Resign');
  });

  await test.step('each sees their rating change, and their strokes lost', async () => {
    await expect(third.getByTestId('rating')).toContainText('1289 −211');
    await expect(phone.getByTestId('rating')).toContainText(/1(711 \+211|500 \+0)/);
    await expect(phone.getByTestId('strokes-lost')).toContainText('You gave away', A_WHILE);
    await expectClean(phone, 'a rated result');
    await phone.reload();
    await expect(phone.getByTestId('places').getByRole('row')).toHaveCount(4);
  });

  await test.step('a profile has the race, and sends a challenge', async () => {
    const { id } = (await (await programFor(third, productUrl)).api.player.me.query())!;
    await first.locator(`a[href="/players/${id}"]`).click();
    await expect(first.getByTestId('rating')).toContainText('1289');
    await expect(first.getByRole('link', { name: /^3rd of 3/ })).toBeVisible();
    await expectClean(first, 'a rated profile');
    await first.getByRole('button', { name: 'Challenge' }).click();
    await expect(first.getByText('will find it on their Race page')).toBeVisible();
    const tab = await third.context().newPage();
    await tab.goto(`${productUrl}/race`);
    await expect(tab.getByRole('link', { name: /challenge.*Your turn/ })).toBeVisible();
    await tab.close();
  });

  await test.step('a closed tab leaves the queue, and "Race again" finds the next race', async () => {
    await third.getByRole('button', { name: 'Race again' }).click();
    await expect(lanes(third).filter({ hasText: 'Bot' })).toHaveCount(3);
    const { api } = await programFor(first, productUrl);
    await third.close();
    await expect.poll(async () => (await api.queue.counts.query({})).waiting).toBe(0);
    await phone.getByRole('button', { name: 'Race again' }).tap();
    await api.queue.leave.mutate({});
    await first.goto('/race/now');
    for (const racer of [first, phone]) await atRatedTable(racer);
    await expect(lanes(first)).toHaveCount(2);
    await api.queue.leave.mutate({});
    await (await programFor(phone, productUrl)).api.queue.leave.mutate({});
  });

  await test.step('neither a reload nor Back joins the queue again', async () => {
    const idle = first.getByRole('heading', { name: 'You are not in the queue' });
    await first.reload();
    await expect(idle).toBeVisible();
    await first.getByRole('link', { name: 'Learn', exact: true }).click();
    await expect(first).toHaveURL('/learn');
    await first.goBack();
    await expect(idle).toBeVisible();
    await first.getByRole('button', { name: 'Join the queue' }).click();
    await first.getByRole('button', { name: 'Leave the queue' }).filter({ visible: true }).click();
    await expect(idle).toBeVisible();
  });
});

test('three play the Medal, and are ranked by strokes lost', async ({
  page,
  visitor,
  productUrl,
}) => {
  await keepToOneDay(productUrl);
  const [phone, third] = [await visitor(PHONE), await visitor()];
  const players = [page, phone, third];
  for (const player of players) {
    await player.goto('/daily');
    await player.getByRole('link', { name: 'Play the Medal' }).click();
    await expect(player.locator('[data-card]')).toHaveCount(36, A_WHILE);
    await expect(player.getByTestId('undo')).toHaveCount(0);
  }
  await expectClean(phone, 'the Medal’s table');
  await phone.goBack();
  await phone.getByRole('link', { name: 'Resume the Medal' }).tap();
  await expect(phone.locator('[data-card]')).toHaveCount(36);

  for (const player of players) {
    await playOut(player);
    await expect(player.getByTestId('outcome')).toBeVisible();
  }
  for (const player of players) {
    await expect(player.getByTestId('strokes-lost')).toHaveText(
      /^\d+\.\d\d strokes lost$/,
      A_WHILE,
    );
  }
  await expect(phone.getByTestId('outcome')).toBeInViewport({ ratio: 1 });
  await expectClean(phone, 'the Medal’s result');
  const [lost] = (await phone.getByTestId('strokes-lost').innerText()).split(' ');
  const sentence = await phone.getByText('Best play expects').innerText();

  await phone.getByRole('button', { name: 'Share' }).tap();
  await expect(phone.getByTestId('share-text')).toContainText(`${lost!} strokes lost`);
  await expect(phone.getByTestId('share-text')).toContainText(/[🟩🟨🟥]{9}/u);
  await phone.keyboard.press('Escape');

  await phone.getByRole('link', { name: 'Review' }).tap();
  // No budget of a phone's would make the whole line exact, so these verdicts are the server's.
  await expect(phone.getByTestId('lead')).toContainText(sentence.slice(0, sentence.indexOf('. ')));
  await expect(phone.getByTestId('lead')).not.toContainText('about');
  await expect(phone.getByRole('button', { name: 'Go deeper' })).toHaveCount(0);

  await page.getByTestId('outcome').getByRole('link', { name: 'Leaderboard' }).click();
  const board = page.getByTestId('ranks');
  await expect(board.getByRole('link', { name: /^Replay of/ })).toHaveCount(3);
  await expect(board).toContainText(lost!);
  await page.getByRole('radio', { name: 'Week' }).check();
  await expect(board.getByRole('columnheader', { name: 'Days' })).toBeVisible();
  await expectClean(page, 'the Medal’s week');
  await third.goto('/daily');
  await expect(third.getByTestId('strokes-lost')).toBeVisible();
  await expect(third.getByText('Yours is 1 day long')).toBeVisible();
});
