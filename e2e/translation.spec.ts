import { expect, type Page } from '@playwright/test';

import { test } from './support/fixtures';
import { Table } from './support/table';
import { translate, translatedOf } from './support/translator';

/** All but the commentary, whose words depend on how many quick moves fell in one frame. */
const words = (page: Page) =>
  page.getByRole('main').evaluate((main) => {
    const copy = main.cloneNode(true) as Element;
    copy.querySelector('[data-testid="commentary"]')!.remove();
    return copy.textContent;
  });

test('a translated game reads as an untranslated one does, up to its win', async ({ visitor }) => {
  const [plain, translated] = [await visitor(), await visitor()];
  const tables = [await Table.open(plain, 'easy', 3), await Table.open(translated, 'easy', 3)];
  await translate(translated);
  const { line } = tables[0]!;
  const opening = '2335d712d2ddd67512';

  for (const actions of [opening, 'u'.repeat(opening.length), line.slice(0, -1)]) {
    for (const table of tables) await table.type(actions);
    await expect(async () => expect(await words(translated)).toBe(await words(plain))).toPass({
      timeout: 20_000,
    });
  }
  await tables[1]!.type(line.slice(-1));
  await expect(translated.getByTestId('result').locator('font').first()).toBeVisible();
  expect(await translatedOf(translated, [])).toEqual([]);
});
