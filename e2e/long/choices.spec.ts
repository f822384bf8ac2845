import { expect } from '@playwright/test';

import { test } from '../support/fixtures';

for (const [path, name, query] of [
  ['/leaderboard', 'Week', 'kind=week'],
  ['/leaderboard/medal', 'Week', 'kind=week'],
  ['/replays', 'Hard', 'level=hard'],
] as const) {
  test(`a choice on ${path} shows at once, and is kept in the address`, async ({ page }) => {
    await page.goto(path);
    // Only the browser draws this, so the page's scripts are running.
    await page.getByRole('link', { name: 'Sign in' }).waitFor();
    const choice = page.getByRole('radio', { name });
    const isChosenAtOnce = await choice.evaluate((radio: HTMLInputElement) => {
      radio.click();
      return radio.checked;
    });
    expect(isChosenAtOnce).toBe(true);
    await expect(page).toHaveURL(new RegExp(query));
    await page.reload();
    await expect(choice).toBeChecked();
  });
}
