import { expect, type Page } from '@playwright/test';
import { Client } from '@under-par/server/testing';

import { expectClean } from '../support/axe';
import { keepToOneDay } from '../support/day';
import { PHONE, test } from '../support/fixtures';

const password = 'correct horse';

async function submit(page: Page, fields: Record<string, string>, action: string) {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).and(page.locator('input')).fill(text);
  }
  await page.getByRole('button', { name: action, exact: true }).last().click();
}

async function drawOnce(client: Client) {
  const attempt = await client.play(await client.api.daily.start.mutate({ hole: 3 }), 'd');
  await client.api.daily.sign.mutate({ attemptId: attempt.id });
  client.close();
}

test.beforeEach(({ productUrl }) => keepToOneDay(productUrl));

test('signing in asks before a played hole stops counting, and other tabs follow', async ({
  visitor,
  productUrl,
}) => {
  const owner = await Client.enter(productUrl);
  await owner.api.account.register.mutate({ username: 'twice', password });
  await drawOnce(owner);
  const page = await visitor(PHONE);
  await page.goto('/account');
  await page.getByRole('button', { name: 'Get a code' }).click();
  await expect(page.getByTestId('code')).toBeVisible();
  const guest = new Client(productUrl);
  const cookies = await page.context().cookies();
  guest.cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  await drawOnce(guest);
  const tab = await page.context().newPage();
  await tab.goto('/account');

  await page.getByText('Sign in', { exact: true }).last().click();
  await submit(page, { Username: 'twice', Password: password }, 'Sign in');
  const question = page.getByRole('dialog', { name: 'One deal was played twice' });
  await expect(question.getByRole('row').last()).toHaveText(/Hole 3.*leaves the board.*counts/);
  await expectClean(page, 'the question before a merge');
  await question.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Nothing has changed')).toBeVisible();
  await submit(page, {}, 'Sign in');
  await question.getByRole('button', { name: 'Merge and continue' }).click();
  for (const one of [page, tab]) await expect(one.getByText('Signed in as twice')).toBeVisible();
  await expect(page.getByTestId('code')).toHaveCount(0);

  await test.step('signing out takes a code off every screen', async () => {
    await tab.getByRole('button', { name: 'Get a code' }).click();
    await expect(tab.getByTestId('code')).toBeVisible();
    await submit(page, {}, 'Sign out');
    await expect(tab.getByText('This browser was signed out')).toBeVisible();
    await expect(tab.getByTestId('code')).toHaveCount(0);
  });
});

test('someone who never saw their recovery code is told so, and gets another', async ({ page }) => {
  await page.goto('/account');
  await page.getByText('Sign up', { exact: true }).click();
  await submit(page, { Username: 'hasty', Password: password }, 'Create the account');
  await expect(page.getByTestId('code')).toBeVisible();
  await page.reload();
  const warning = page.getByText('You may have no recovery code');
  await expect(warning).toBeVisible();
  await expectClean(page, 'a missing recovery code');

  await submit(page, {}, 'Get a new recovery code');
  await submit(page, { Password: password }, 'Get a new recovery code');
  const confirmed = page.waitForResponse(/confirmRecoveryCode/);
  await page.getByRole('button', { name: 'I have saved it' }).click();
  await confirmed;
  await Promise.all([page.waitForResponse(/account\.codes/), page.reload()]);
  await expect(page.getByText('Signed in as hasty')).toBeVisible();
  await expect(warning).toHaveCount(0);
});

test('a page that Back restores learns that it was signed out', async ({ page }) => {
  await page.goto('/account');
  await page.getByRole('button', { name: 'Get a code' }).click();
  await expect(page.getByTestId('code')).toBeVisible();
  const pass = (type: string) =>
    page.evaluate(
      (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
      type,
    );
  await pass('pagehide');
  await expect(page.getByTestId('code')).toHaveCount(0);
  await page.request.post('/api/trpc/account.signOut', { data: {} });
  await pass('pageshow');
  await expect(page.getByText('This browser was signed out')).toBeVisible();
});

test('a hole names blocked cookies as that', async ({ page }) => {
  // Node's own fetch has no cookie jar.
  await page.route(/player\.enter/, async (route) => {
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(route.request().url(), { method: 'POST', headers, body: '{}' });
    await route.fulfill({ json: await answer.json() });
  });
  await page.goto('/daily');
  await page.getByTestId('round-card').getByRole('link', { name: 'Play (Hole 1)' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cookies are blocked');
});

test('a rate limit says how long it lasts', async ({ page }) => {
  const data = { refusal: 'rate-limited', retryAfterSeconds: 541, httpStatus: 429 };
  await page.route(/account\.signIn/, (route) =>
    route.fulfill({ status: 429, json: { error: { message: '', code: -32029, data } } }),
  );
  await page.goto('/account');
  await submit(page, { Username: 'anyone', Password: password }, 'Sign in');
  await expect(page.getByText('Try again in 10 minutes.')).toBeVisible();
});
