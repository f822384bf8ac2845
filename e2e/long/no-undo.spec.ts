import { expect } from '@playwright/test';
import { legalMoves, playLine, rankOf, RANKS, startPosition, unwrap } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';

import { expectClean } from '../support/axe';
import { keepToOneDay } from '../support/day';
import { PHONE, test } from '../support/fixtures';
import { createRoom, programFor } from '../support/race';
import { playOut, Table } from '../support/table';

const WARNING = 'A card fits. To draw anyway, press again.';

test('a room races without undo, and each racer’s line ends their race', async ({
  page,
  visitor,
  productUrl,
}) => {
  const { link, code } = await createRoom(page);
  await page.getByRole('switch', { name: /^No undo/ }).check();
  const friend = await visitor(PHONE);
  await friend.goto(link);
  await expect(friend.getByTestId('race-summary')).toContainText('No undo');
  await page.getByTestId('start-race').click();

  for (const racer of [friend, page]) {
    await expect(racer.locator('[data-card]')).toHaveCount(36);
    await expect(racer.getByTestId('unseen')).toBeInViewport({ ratio: 1 });
    await expect(racer.getByRole('button', { name: /Undo|Redo|rewind/ })).toHaveCount(0);
  }
  await expectClean(friend, 'a table without undo');
  await friend.keyboard.press('Control+z');
  await expect(friend.getByTestId('notice')).toHaveText('This game has no undo.');

  await playOut(friend);
  await expect(friend.getByRole('heading', { name: /^(No more moves|You win)/ })).toBeVisible();
  await friend.reload();
  const program = await programFor(friend, productUrl);
  expect((await program.api.room.get.query({ code })).attempt).toMatchObject({ final: true });
  await page.getByRole('button', { name: 'Resign' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(friend.getByTestId('places')).toBeVisible();
});

test('solo practice counts the unseen cards, holds back a stray draw, and ends in a review', async ({
  page,
}) => {
  const game = numberedDeal('hard', 3);
  const start = startPosition(game.rules, game.deal);
  expect(legalMoves(start).length).toBeGreaterThan(1);
  const table = await Table.open(page, 'hard', 3);
  await table.menu('Choose a deal');
  await page.getByRole('switch', { name: 'Practise without undo' }).check();
  await page.keyboard.press('Escape');
  const expectUnseen = async (line: string) => {
    const left = game.deal.stock.slice(unwrap(playLine(start, line)).drawn).map(rankOf);
    const counts = RANKS.map((rank) => `: ${left.filter((other) => other === rank).length}`);
    await expect(page.getByTestId('unseen').getByRole('listitem')).toContainText(counts);
  };
  await expectUnseen('');

  await page.getByTestId('stock').dblclick();
  await expect(page.getByTestId('notice')).toHaveText(WARNING);
  await table.expectLine('');
  // The pause that a person takes to read the warning.
  await page.waitForTimeout(500);
  await page.keyboard.press('Space');
  await table.expectLine('d');
  await expectUnseen('d');

  await page.reload();
  await expectUnseen('d');
  await playOut(page);
  await expect(page.getByTestId('callout')).toContainText('No more moves');
  await expect(page.getByRole('button', { name: /Undo|Restart|Back to my best|Hint/ })).toHaveCount(
    0,
  );
  await expectClean(page, 'stuck without undo');
  await page.getByTestId('callout').getByRole('button', { name: 'Review' }).click();
  await expect(page.getByTestId('lead')).toContainText('You gave away');
});

test('a daily hole says what keeps it clean, before a draw is undone', async ({
  page,
  productUrl,
}) => {
  await keepToOneDay(productUrl);
  await page.goto('/daily');
  await page.getByTestId('round-card').getByRole('link', { name: 'Play (Hole 1)' }).click();
  await expect(page.getByTestId('clean')).toHaveText('Yes');
  await page.getByTestId('stock').click();
  await expect(page.getByTestId('notice')).toContainText('Still clean, until you undo a draw');
  await page.getByTestId('undo').click();
  await expect(page.getByTestId('clean')).toHaveText('No');
  await expect(page.getByTestId('notice')).toBeEmpty();
});
