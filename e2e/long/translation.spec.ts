// Every page under a translator: none may crash, and cards, codes and names are left alone.
import { expect, type Page } from '@playwright/test';
import { Client, upToPlay } from '@under-par/server/testing';

import { test } from '../support/fixtures';
import { createRoom, lanes, programFor, scoutRace } from '../support/race';
import { become } from '../support/replay';
import { DEAD_ENDS, examples, ROUTES } from '../support/routes';
import { Table } from '../support/table';
import { translate, translatedOf, translateForever } from '../support/translator';

async function expectUntranslated(page: Page, words: readonly string[], where: string) {
  await expect(page.locator('font').first(), where).toBeAttached();
  expect.soft(await translatedOf(page, words), where).toEqual([]);
}

test('every page can be translated, used and left', async ({ page, productUrl }) => {
  test.slow();
  const { client, addresses } = await examples(productUrl);
  const name = 'Quiet Heron';
  await client.api.player.rename.mutate({ name });
  const code = addresses['/race/room']!.slice(-6);
  await become(page, client);

  for (const route of [...ROUTES, ...DEAD_ENDS]) {
    await page.goto(addresses[route] ?? route);
    await translate(page);
    const menu = page.getByRole('button', { name: 'Menu' });
    const hasBar = await menu.isVisible();
    if (hasBar) await expect(page.getByRole('banner')).toContainText(name);
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await expect(page.locator('[data-testid="pile"]:not(:has([data-card]))')).toHaveCount(0);
    // These draw on a table, and step through a replay.
    for (const key of ['Space', 'ArrowRight']) await page.keyboard.press(key);
    await expectUntranslated(page, [name, code], route);
    if (!hasBar) continue;

    await page.getByRole('banner').getByRole('link', { name: 'Race' }).click();
    await expect(page.getByTestId('create-room'), route).toBeVisible();
  }
});

test('a translated race is played to its end, and its clock and lanes keep up', async ({
  page,
  productUrl,
}) => {
  const { code } = await createRoom(page);
  await translate(page);
  const [host, rival] = [await programFor(page, productUrl), await Client.enter(productUrl)];
  await rival.api.player.rename.mutate({ name: 'Swift Otter' });
  await rival.api.room.join.mutate({ code });
  await rival.watch(code);
  const kept = [code, 'Swift Otter', (await host.api.player.enter.mutate({})).name];
  await expect(page.getByTestId('members')).toContainText('Swift Otter');
  await expectUntranslated(page, kept, 'the lobby');

  await page.getByTestId('start-race').click();
  const { attempt, line, ...game } = await scoutRace(rival, code);
  const table = new Table(page, game);
  await table.expectLine('');
  const clock = page.getByRole('timer').filter({ visible: true });
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(clock).toHaveText(/^\D*\d+:\d\d\D*$/);
  const start = upToPlay(line, 4);
  const begun = await rival.play(attempt, start);
  await expect(lanes(page).filter({ hasText: 'Swift Otter' })).toContainText('31');
  await expectUntranslated(page, kept, 'the table');

  await rival.play(begun, line.slice(start.length));
  await expect(lanes(page).filter({ hasText: 'Swift Otter' })).not.toContainText('31');
  await expectUntranslated(page, kept, 'the last stretch');
  await table.follow(line);
  await expect(page.getByTestId('places')).toBeVisible();
  await expectUntranslated(page, kept, 'the results');
  rival.close();
});

test('a page that is translated before its scripts have come still plays', async ({
  browser,
  productUrl,
}) => {
  // Not the usual page: React reports that it had to draw afresh, which would fail the test.
  const page = await browser.newPage({ baseURL: productUrl });
  let release = (): void => undefined;
  const translated = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', (route) => translated.then(() => route.continue()));
  const opening = Table.open(page, 'easy', 3);
  await page.getByTestId('undo').waitFor();
  await page.evaluate(translateForever);
  release();

  const table = await opening;
  await table.type(table.line);
  await expect(page.getByTestId('result')).toBeVisible();
  await page.close();
});
