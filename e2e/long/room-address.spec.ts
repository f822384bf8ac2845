// All rooms have one page, which must follow the address by itself.
import { expect } from '@playwright/test';

import { test } from '../support/fixtures';
import { createRoom, programFor } from '../support/race';

test('another code opens another room, and a renewed link keeps the open one', async ({
  page,
  productUrl,
}) => {
  const { code } = await createRoom(page);
  const program = await programFor(page, productUrl);
  const [main, link] = [page.getByRole('main'), page.getByTestId('link')];

  await page.goto('/race/NOSUCH');
  await expect(main).toContainText('NOSUCH');
  await page.getByRole('textbox').fill(code);
  await page.keyboard.press('Enter');
  await expect(link).toContainText(code);
  await page.goBack();
  await expect(main).toContainText('NOSUCH');
  await page.goForward();
  await expect(link).toContainText(code);

  await main.evaluate((element) => element.setAttribute('data-kept', ''));
  const renewed = await program.api.club.renew.mutate({ code });
  await expect(page).toHaveURL(`/race/${renewed.code}`);
  await expect(link).toContainText(renewed.code);
  await expect(main).toHaveAttribute('data-kept');
  program.close();
});
