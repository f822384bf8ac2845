import { readFile } from 'node:fs/promises';

import { expect, type Page } from '@playwright/test';
import { formatScore } from '@under-par/engine';
import { cardsIn, upToPlay } from '@under-par/server/testing';

import { expectClean } from './support/axe';
import { keepToOneDay } from './support/day';
import { PHONE } from './support/fixtures';
import { test } from './support/held-clock';
import { rival } from './support/hole';
import { callsWhile } from './support/page-clock';
import { programFor } from './support/race';
import { Table } from './support/table';

const password = 'correct horse';

async function submit(page: Page, fields: Record<string, string>, action: string) {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).and(page.locator('input')).fill(text);
  }
  await page.getByRole('button', { name: action, exact: true }).last().click();
}

const ownRow = (page: Page) =>
  page.getByTestId('board').getByRole('row').filter({ hasText: 'You' });

test.use({ timezoneId: 'Europe/Paris' });

test.beforeEach(({ productUrl }) => keepToOneDay(productUrl));

test('a player plays a hole, climbs the board, makes an account and finds it on a second browser', async ({
  page,
  visitor,
  productUrl,
}) => {
  const name = '<i>Zoé</i> 李';
  await rival(productUrl, 2, 1, name);
  const { game, line, perfect } = await rival(productUrl, 2, 1, name);
  await page.goto('/daily');
  await page.getByTestId('round-card').getByRole('link', { name: 'Play (Hole 2)' }).click();
  const table = new Table(page, game);
  await table.expectLine('');
  await expect(page.getByTestId('hint')).toHaveCount(0);

  const start = upToPlay(line, 4);
  await table.type(start);
  await table.expectLine(start);
  await page.reload();
  await table.expectLine(start);
  await expect(page.getByTestId('best')).toHaveText('+31');

  const board = await page.context().newPage();
  await board.goto('/leaderboard?hole=2');
  const rivals = board.getByRole('row').filter({ hasText: name });
  await expect(rivals).toHaveText([/^T1.*#\w{4}/, /^T1.*#\w{4}/]);
  await expect(rivals.getByRole('link', { name: /^Replay/ })).toHaveCount(0);
  await table.type(line.slice(start.length));
  await expect(page.getByTestId('result')).toContainText('1st of 3');
  await expect(ownRow(board)).toHaveText(new RegExp(`^1.*${formatScore(perfect)}`));
  await expect(rivals).toHaveText([/^T2/, /^T2/]);
  await expect(rivals.getByRole('link', { name: /^Replay/ })).toHaveCount(2);
  await expectClean(board, 'a leaderboard');
  await expectClean(page, 'a finished hole');
  await board.close();

  await page.goto('/account');
  await submit(page, { Username: 'ace', Password: 'short' }, 'Create the account');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('8 to 128 characters');
  await submit(page, { Password: password }, 'Create the account');
  await expect(page.getByTestId('code')).toHaveText(/^(\w{4}-){4}\w{4}$/);
  await expectClean(page, 'the recovery code');
  await page.getByRole('button', { name: 'I have saved it' }).click();

  const phone = await visitor({ ...PHONE, colorScheme: 'dark' });
  await phone.goto('/account');
  await expectClean(phone, 'signing in');
  await submit(phone, { Username: 'Ace', Password: password }, 'Sign in');
  await phone.getByRole('link', { name: /^Profile of/ }).click();
  await expect(phone.getByRole('link', { name: /Perfect Watch the replay/ })).toBeVisible();
  await expectClean(phone, 'a profile');
  await phone.goto('/daily');
  await expect(phone.getByTestId('round-summary')).toContainText('1-day streak');
  await expectClean(phone, 'the round');

  await phone.getByRole('button', { name: 'Share scorecard' }).click();
  const text = await phone.getByTestId('share-text').innerText();
  expect(text).toContain(`▫️ ⭐${formatScore(perfect)} ▫️`);
  expect(cardsIn(text).size).toBe(0);
  await expect(phone.getByRole('img', { name: /as a picture/ })).toHaveJSProperty(
    'naturalWidth',
    1200,
  );

  await test.step('the picture follows a change of name', async () => {
    const picture = phone.getByRole('img', { name: /as a picture/ });
    const before = await picture.screenshot();
    await phone.keyboard.press('Escape');
    await (await programFor(page, productUrl)).api.player.rename.mutate({ name: 'Renamed' });
    await phone.getByRole('button', { name: 'Share scorecard' }).click();
    await expect(picture).toHaveJSProperty('naturalWidth', 1200);
    expect((await picture.screenshot()).equals(before)).toBe(false);
  });

  await test.step('the link opens the sharer’s card, above the visitor’s own', async () => {
    const friend = await visitor(PHONE);
    await friend.goto(text.slice(text.indexOf('http')));
    await expect(friend.getByRole('heading', { name: /Renamed.’s scorecard/ })).toBeInViewport();
    await expect(friend.getByTestId('shared-card').getByRole('row').nth(1)).toContainText(
      formatScore(perfect),
    );
    await expect(friend.getByTestId('round-card').getByRole('link', { name: /^Play/ })).toHaveCount(
      5,
    );
    await expectClean(friend, 'a shared scorecard');
  });
});

test('signing says what it gives up, and opens practice with hints', async ({
  visitor,
  productUrl,
}) => {
  const { game, line } = await rival(productUrl, 4, 30);
  const page = await visitor(PHONE);
  await page.clock.install();
  await page.goto('/daily');
  await page.getByRole('link', { name: 'Play (Hole 4)' }).tap();
  const table = new Table(page, game);
  await table.expectLine('');
  await table.tap(`${upToPlay(line, 2)}u`);
  await page.getByRole('button', { name: 'Sign', exact: true }).tap();
  await expect(page.getByRole('dialog', { name: 'Sign for +33?' })).toContainText(
    /You give up.*It opens/,
  );
  await expectClean(page, 'signing');
  const sign = page.getByRole('dialog').getByRole('button', { name: 'Sign the card' });

  await test.step('a signature that did not get through is withdrawn by playing on', async () => {
    await page.route(/daily\.sign/, (route) => route.abort());
    await Promise.all([page.waitForEvent('requestfailed'), sign.tap()]);
    await expect(page.getByRole('dialog')).toContainText('The server cannot be reached');
    await page.getByRole('button', { name: 'Play on' }).tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.unrouteAll();
    expect(await callsWhile(page, () => page.clock.fastForward('01:00'))).not.toContain(
      'daily.sign',
    );
    // A signed card would take no more moves.
    await table.tap('d');
    await table.expectLine(`${upToPlay(line, 2).slice(0, -1)}d`);
    await expect(page.getByTestId('result')).toHaveCount(0);
  });

  await page.getByRole('button', { name: 'Sign', exact: true }).tap();
  await sign.tap();
  await expect(page.getByTestId('result')).toContainText(/33 over par.*2nd of 2/);

  await page.goto('/daily/calendar');
  await expectClean(page, 'the calendar');
  await page.getByRole('link', { name: /\+33 over 1 hole/ }).tap();
  await page.getByRole('link', { name: 'Practise (Hole 4)' }).tap();
  await table.expectLine('');
  await page.getByTestId('hint').tap();
  await expect(page.locator('[data-hinted]')).toHaveCount(1);
  await expect(page.getByRole('banner')).toContainText(/Hole 4.*Practice/);
  await table.menu('Back to the round');
  await expect(page.getByText('Signed for +33')).toBeVisible();
});

test('a code carries a guest and their statistics across, and their data can be taken and deleted', async ({
  page,
  visitor,
}) => {
  const table = await Table.open(page, 'easy', 3);
  await table.type(table.line);
  await expect(page.getByTestId('result')).toBeVisible();
  await page.goto('/account');
  await page.getByRole('button', { name: 'Get a code' }).click();
  const code = await page.getByTestId('code').innerText();
  const name = await page.getByLabel('Your name').inputValue();
  await expectClean(page, 'a code to continue elsewhere');

  const other = await visitor();
  await other.goto(`/account#code=${code}`);
  await other.getByRole('button', { name: 'Continue here' }).click();
  await expect(other.getByLabel('Your name')).toHaveValue(name);
  const download = other.waitForEvent('download');
  await other.getByRole('button', { name: 'Download my data' }).click();
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8'))).toMatchObject({
    player: { name },
    soloStatistics: { easy: { played: 1, won: 1 } },
  });

  await page.goto('/daily');
  await page.getByRole('link', { name: 'Play (Hole 5)' }).click();
  await expect(page.getByTestId('best')).toBeVisible();
  await other.getByRole('button', { name: 'Delete my data' }).click();
  await other.getByRole('button', { name: 'Delete for good' }).click();
  await expect(other.getByText('Your data has been deleted.')).toBeVisible();
  await expect(page.getByText('This browser was signed out')).toBeVisible();
});

test("the day is the server's, and a tab left open overnight offers the new round", async ({
  page,
  held,
}) => {
  held.setTime('2030-06-12T23:59:00Z');
  const heading = page.getByRole('heading', { level: 1 });
  await page.clock.install({ time: '2031-01-01' });
  await page.goto(`${held.url}/daily?day=2030-06-13`);
  await expect(page.getByText('There is no round for that day.')).toBeVisible();
  await page.getByRole('link', { name: 'Play today’s round' }).click();
  await expect(heading).toHaveText(/Wednesday, June 12/);
  await expect(page.getByTestId('next-round')).toHaveText(/in 1 min, at 2:00\sAM your time/);

  held.setTime('2030-06-13T07:00:00Z');
  await page.clock.fastForward('01:00');
  await expect(page.getByText('This round is over')).toBeVisible();
  await expect(heading).toHaveText(/June 12/);
  await page.getByRole('link', { name: 'Play today’s round' }).click();
  await expect(heading).toHaveText(/June 13/);
  await expect(page.getByText('Daily round 2')).toBeVisible();
});
