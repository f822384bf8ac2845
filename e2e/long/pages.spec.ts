// What must hold on every page. A new route fails here until it has an example.
import { expect, type Page } from '@playwright/test';

import { expectClean } from '../support/axe';
import { test } from '../support/fixtures';
import { become } from '../support/replay';
import { DEAD_ENDS, examples, ROUTES } from '../support/routes';

async function loaded(page: Page) {
  // The bar names the player once the page is alive. The last-resort pages have no bar.
  if (await page.getByRole('button', { name: 'Menu' }).isVisible())
    await expect(page.getByRole('banner')).toContainText('Votre compte');
  await expect(page.getByText('Chargement…')).toHaveCount(0);
  await expect(page.locator('[data-testid="pile"]:not(:has([data-card]))')).toHaveCount(0);
}

const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test('every page is clean to axe, and fits 320 px in French', async ({ visitor, productUrl }) => {
  test.slow();
  const { client, addresses } = await examples(productUrl);
  expect(ROUTES).toEqual(expect.arrayContaining(Object.keys(addresses)));
  expect(ROUTES.filter((route) => route.includes('[') && !(route in addresses))).toEqual([]);
  const page = await visitor({ locale: 'fr-FR' });
  await become(page, client);

  for (const route of [...ROUTES, ...DEAD_ENDS]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(addresses[route] ?? route);
    await loaded(page);
    await expect.soft(page, route).toHaveTitle(/Under Par/);
    await expectClean(page, route);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectClean(page, `${route} on a phone`);
    expect.soft(await overflow(page), `${route} on a phone`).toBe(0);
  }
});
