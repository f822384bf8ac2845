import { expect } from '@playwright/test';

import { expectClean } from '../support/axe';
import { test } from '../support/fixtures';
import { createRoom } from '../support/race';
import { Table } from '../support/table';

for (const [name, look] of Object.entries({
  'a desktop': { viewport: { width: 1280, height: 800 } },
  'a phone': { viewport: { width: 320, height: 568 } },
} as const)) {
  test.describe(`axe finds nothing on ${name}`, () => {
    test.use(look);

    test('in a solo game, its dialogs and its end', async ({ page }) => {
      const table = await Table.open(page, 'hard', 2);
      await table.setting('Show whether I can still win', true);
      await table.type(`${'d'.repeat(10)}h`);
      await expect(page.getByTestId('callout')).toBeVisible();
      await expectClean(page, 'a lost line');
      await table.type('u'.repeat(10) + table.line);
      await expectClean(page, 'a win');
      for (const dialog of ['Choose a deal', 'Statistics', 'Rewind', 'Help and keys']) {
        await (dialog === 'Statistics' ? table.records(dialog) : table.menu(dialog));
        await expectClean(page, dialog);
        await page.keyboard.press('Escape');
      }
      for (const name of ['Menu', 'This game']) {
        await page.getByRole('button', { name }).click();
        await expectClean(page, name);
        await page.keyboard.press('Escape');
      }
    });

    test('in a race', async ({ page, visitor }) => {
      const { link } = await createRoom(page);
      await expectClean(page, 'the lobby');
      await page.getByTestId('start-race').click();
      await expect(page.locator('[data-card]')).toHaveCount(36);
      await expectClean(page, 'the table');
      const late = await visitor(look);
      await late.goto(link);
      await expect(late.getByTestId('lanes')).toBeVisible();
      await expectClean(late, 'the sidelines');
      await new Table(page).menu('Resign');
      await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
      await expect(page.getByTestId('places')).toBeVisible();
      await expectClean(page, 'the results');
    });
  });
}

test('a deal is finished by Tab, Enter and what is read out', async ({ page }) => {
  const table = await Table.open(page, 'hard', 2);
  await expect(table.source('1')).toHaveAccessibleName(
    'Column 1: 6 of hearts. Beneath it: 3 of hearts, 6 of spades, king of spades, queen of spades.',
  );
  await expect(page.getByTestId('pile')).toHaveAccessibleName(
    /^Pile: 4 of hearts\. Takes 3 or 5\./,
  );

  const commentary = page.getByTestId('commentary');
  await expect(commentary).toContainText('Cards dealt.');
  const order = '1234567pd';
  await table.source('1').focus();
  let at = 0;
  for (const move of table.line) {
    for (; at < order.indexOf(move); at++) await page.keyboard.press('Tab');
    for (; at > order.indexOf(move); at--) await page.keyboard.press('Shift+Tab');
    const said = await commentary.innerText();
    if (move !== 'd')
      expect(said).toMatch(new RegExp(`Columns? [\\d, ]*${move}[\\d, ]* fits?\\.$`));
    await page.keyboard.press('Enter');
    await expect(commentary).not.toHaveText(said);
    await expect(commentary).toContainText(move === 'd' ? 'Drew the' : 'Played the');
    // Also when that was the column's last card.
    await expect(table.source(move)).toBeFocused();
  }
  await expect(commentary).toContainText('The table is clear.');
  await expect(table.source('1')).toHaveAccessibleName('Column 1: empty.');
  await page.getByRole('button', { name: 'Next deal' }).press('Enter');
  await expect(commentary).toContainText('Cards dealt.');
  await expect(table.source('1')).toBeFocused();
});
