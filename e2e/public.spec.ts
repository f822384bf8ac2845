// What a site that is open to strangers needs: reports, a keeper, and pages about itself.
import { expect } from '@playwright/test';

import { expectClean } from './support/axe';
import { keepToOneDay } from './support/day';
import { OPERATOR, PHONE, test } from './support/fixtures';
import { rival } from './support/hole';
import { moderatorOf } from './support/moderation';
import { become } from './support/replay';

test('a cheat is reported from the board, banned from the queue, told, and let back in', async ({
  page,
  visitor,
  productUrl,
  storageVariables,
}) => {
  await keepToOneDay(productUrl);
  const name = '<i>Sly</i> Fox';
  const cheat = await rival(productUrl, 5, 1, name);
  const [reporter, banned] = [await visitor(PHONE), await visitor(PHONE)];
  const onBoard = reporter.getByTestId('board').getByRole('link', { name });
  await reporter.goto('/leaderboard?hole=5');
  await onBoard.tap();
  await reporter.getByRole('button', { name: 'Report or block' }).tap();
  await reporter.getByRole('radio', { name: 'Cheating' }).check();
  await reporter.getByLabel('A note').fill('<b>Too</b> good');
  await expectClean(reporter, 'the report');
  await reporter.getByRole('button', { name: 'Send the report' }).tap();
  await expect(reporter.getByText('Your report is with the moderators')).toBeVisible();
  await reporter.getByRole('button', { name: 'Block', exact: true }).press('Enter');
  await expect(reporter.getByRole('button', { name: 'Unblock' })).toBeVisible();
  await reporter.goto('/admin');
  await expect(reporter.getByText('This page is for the site’s moderators.')).toBeVisible();

  const keeper = await moderatorOf(productUrl, storageVariables);
  await keeper.api.daily.sign.mutate({
    attemptId: (await keeper.api.daily.start.mutate({ hole: 5 })).id,
  });
  await become(page, keeper);
  await page.goto('/admin');
  await expect(page.getByTestId('health').getByRole('listitem')).toHaveText([
    /works/,
    /works/,
    /works/,
  ]);
  await expectClean(page, 'the queue');
  await page.getByRole('region', { name: 'The queue' }).getByRole('link', { name: 'Sly' }).click();
  await expect(page.getByTestId('report').filter({ hasText: '<b>Too</b> good' })).toBeVisible();
  await page.getByRole('button', { name: 'Ban', exact: true }).click();
  await expect(page.getByTestId('log')).toContainText(keeper.player.name);
  await expectClean(page, 'a player’s evidence');
  await page.getByRole('region', { name: 'Latest results' }).getByRole('link').click();
  await expect(page.locator('[data-card]').first()).toBeVisible();

  await reporter.goto('/leaderboard?hole=5');
  await expect(reporter.getByTestId('board')).toBeVisible();
  await expect(onBoard).toHaveCount(0);
  await become(banned, cheat.client);
  await banned.goto('/');
  await expect(banned.getByTestId('banner')).toContainText('A moderator has banned you');
  await expect(banned.locator('[data-card]')).toHaveCount(36);
  await banned.getByTestId('stock').tap();
  await expect(banned.getByTestId('pile').locator('[data-card]')).toHaveCount(2);

  await page.goBack();
  await page.getByRole('button', { name: 'Lift the ban' }).click();
  await expect(page.getByTestId('log').getByRole('listitem')).toHaveText([
    /^Lift the ban/,
    new RegExp(`^Ban.?${keeper.player.name}`),
  ]);
  await reporter.reload();
  await expect(onBoard).toBeVisible();

  await test.step('an act can be undone from the log, once', async () => {
    const undo = page.getByTestId('log').getByRole('button', { name: 'Undo this' });
    await page.getByRole('button', { name: 'Hide the name' }).click();
    await expect(undo).toBeVisible();
    await undo.click();
    await expect(undo).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Hide the name' })).toBeVisible();
  });
});

test('About and Privacy show the operator’s words as text', async ({ page }) => {
  for (const path of ['/about', '/privacy']) {
    await page.goto(path);
    await expect(page.getByTestId('operator')).toContainText(OPERATOR.OPERATOR_NAME);
  }
  await expect(page.getByText(OPERATOR.PRIVACY_TEXT)).toBeVisible();
  await expect(page.getByText('goes after 30 days without a visit')).toBeVisible();
});
