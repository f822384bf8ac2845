import { expect, type Page } from '@playwright/test';

import { expectClean } from './support/axe';
import { PHONE, test } from './support/fixtures';
import { createRoom, lanes } from './support/race';

async function openHome(page: Page) {
  await page.goto('/');
  await expect(page.locator('[data-card]')).toHaveCount(36);
}

test('the home page opens on a playable deal, with no dialog and no account', async ({ page }) => {
  // Nor does it wait for the API.
  await page.route('/api/**', () => undefined);
  await openHome(page);
  await page.getByTestId('stock').click();
  await expect(page.getByTestId('pile').locator('[data-card]')).toHaveCount(2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.context().cookies()).toEqual([]);
});

for (const [screen, look] of Object.entries({ 'a desktop': {}, 'a phone': PHONE })) {
  test(`on ${screen}, it shows what waits today and your rooms, and races in one tap`, async ({
    visitor,
  }) => {
    const page = await visitor(look);
    const showToday = async () => {
      await openHome(page);
      if (look === PHONE) await page.getByRole('button', { name: 'Today' }).tap();
      await expect(page.getByTestId('today')).toBeVisible();
    };
    await showToday();
    await page.getByRole('link', { name: 'Today’s round' }).click();
    await expect(page).toHaveURL('/daily#round');

    const { code } = await createRoom(page);
    await showToday();
    const room = page.getByRole('region', { name: 'Your rooms' }).getByRole('link', { name: code });
    await expect(room).toHaveAttribute('href', `/race/${code}`);
    if (look === PHONE) await expectClean(page, "today's round");

    await openHome(page);
    await page.getByRole('button', { name: 'Race now' }).click();
    await expect(lanes(page).nth(1)).toBeVisible();
  });
}

test('at 320 px in French, nothing in the bar or the menu is cut or overlaps', async ({
  visitor,
}) => {
  const page = await visitor({ ...PHONE, viewport: { width: 320, height: 568 }, locale: 'fr-FR' });
  const faults = (selector: string) =>
    page.locator(`${selector} >> visible=true`).evaluateAll((controls) =>
      controls.flatMap((control) => {
        const box = control.getBoundingClientRect();
        const overlaps = controls.some((other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          const across = Math.min(right, box.right) - Math.max(left, box.left);
          const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
          return other !== control && Math.min(across, down) > 0.5;
        });
        const cut = [control, ...control.querySelectorAll('span:not(.spoken)')].some(
          (part) => part.scrollWidth > part.clientWidth + 1,
        );
        return overlaps || cut || box.right > innerWidth ? [control.textContent] : [];
      }),
    );

  // The longest name of a level.
  await page.goto('/play?level=diabolical');
  await expect(page).toHaveURL(/deal=/);
  await page.getByTestId('stock').tap();
  await page.goto('/');
  await expect(page.getByRole('banner')).toContainText('Diabolique');
  expect(await faults('header button, [data-tab]')).toEqual([]);
  for (const name of ['Menu', 'Cette partie']) {
    await page.getByRole('button', { name }).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await faults('dialog :is(a, button)')).toEqual([]);
    await page.keyboard.press('Escape');
  }
});
