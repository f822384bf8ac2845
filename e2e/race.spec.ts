import { expect, type Page } from '@playwright/test';
import { cardsIn, Client, upToPlay } from '@under-par/server/testing';

import { PLAIN_HOST } from './support/browser';
import { PHONE, test } from './support/fixtures';
import { createRoom, lanes, programFor, scoutRace } from './support/race';
import { Table } from './support/table';

/** Everything that a page is sent, except the app's own static files. */
function record(page: Page) {
  const texts: Promise<string>[] = [];
  const sockets: string[] = [];
  page.on('response', (response) => {
    // A response that a reload cut short has no body left to read.
    if (!response.url().includes('/_next/static/')) texts.push(response.text().catch(() => ''));
  });
  page.on('websocket', (socket) => {
    sockets.push(socket.url());
    socket.on('framereceived', ({ payload }) => texts.push(Promise.resolve(String(payload))));
  });
  return {
    sockets,
    cards: async () => cardsIn([...(await Promise.all(texts)), await page.content()].join()),
  };
}

async function rename(page: Page, name: string) {
  await page.getByTestId('members').getByRole('button', { name: 'Change name' }).click();
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

test('three browsers race to the end on plain HTTP, and one reloads on the way', async ({
  visitor,
  productUrl,
}) => {
  const origin = productUrl.replace('127.0.0.1', PLAIN_HOST);
  const pages = [await visitor(), await visitor(PHONE), await visitor()] as const;
  const [host, phone, reloader] = pages;
  const sentToPhone = record(phone);

  const { link, code } = await createRoom(host, origin);
  expect(link).toBe(`${origin}/race/${code}`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await host.getByRole('button', { name: 'Copy' }).click();
  await expect(host.getByRole('button', { name: 'Copied' })).toBeVisible();
  const names = ['Heron', '<b>Otter</b>', 'Wren'];
  for (const [index, page] of pages.entries()) {
    if (page !== host) await page.goto(link);
    await rename(page, names[index]!);
  }
  await phone.getByTestId('ready').tap();
  await expect(host.getByTestId('members').getByRole('listitem')).toContainText([
    /Heron.*Host/,
    /<b>Otter<\/b>.*Ready/,
    /Wren.*Not ready/,
  ]);

  expect(await sentToPhone.cards()).toEqual(new Set());
  await host.getByTestId('start-race').click();
  await expect(phone.getByTestId('countdown')).toBeVisible();
  const program = await programFor(host, productUrl);
  const { line, ...game } = await scoutRace(program, code);
  program.close();
  const tables = [
    new Table(host, game),
    new Table(phone, game),
    new Table(reloader, game),
  ] as const;
  for (const table of tables) await table.expectLine('');
  await expect(host.getByTestId('hint')).toHaveCount(0);

  await test.step('progress shows live, and no undrawn card is sent', async () => {
    const opening = upToPlay(line, 10);
    await tables[0].click(opening);
    await tables[1].tap(`${opening}u`);
    await tables[1].expectLine(opening.slice(0, -1));
    await expect(lanes(reloader).nth(1)).toHaveAttribute('data-left', '25');
    await expect(lanes(reloader).nth(2)).toHaveAttribute('data-left', '26');
    const { columns, pile, stock } = game.deal;
    const drawn = stock.slice(0, opening.replace(/\d/g, '').length);
    expect(await sentToPhone.cards()).toEqual(new Set([...columns.flat(), pile, ...drawn]));
    expect(sentToPhone.sockets).toEqual([
      expect.stringMatching(`^ws://${PLAIN_HOST}.*transport=websocket`),
    ]);
    await tables[0].click('u'.repeat(opening.length));
    await tables[1].type('u'.repeat(opening.length - 1));
  });

  await test.step('a reload resumes at the same position', async () => {
    const half = upToPlay(line, 18);
    await tables[2].type(half);
    await tables[2].expectLine(half);
    await reloader.reload();
    await tables[2].expectLine(half);
    await tables[2].type(line.slice(half.length));
  });

  await expect(reloader.getByTestId('result')).toContainText('You win!');
  await expect(host.getByTestId('notice')).toContainText('has cleared');
  await tables[1].type(line);
  await expect(phone.getByTestId('result')).toContainText('2nd');
  await tables[0].type(line);
  for (const page of pages) {
    await expect(page.getByTestId('places').locator('tbody tr')).toContainText([
      /^1Wren/,
      /^2<b>Otter<\/b>/,
      /^3Heron/,
    ]);
  }

  await test.step('three who press rematch at once get one new deal at the same link', async () => {
    await Promise.all(pages.map((page) => page.getByRole('button', { name: 'Rematch' }).click()));
    for (const page of pages) await expect(page.locator('[data-card]')).toHaveCount(36);
    const deal = await tables[0].cards();
    expect(deal.slice(0, 7)).not.toEqual(game.deal.columns);
    expect([await tables[1].cards(), await tables[2].cards(), phone.url()]).toEqual([
      deal,
      deal,
      link,
    ]);
  });
});

test('a latecomer watches, and resigning ends the race', async ({ page, visitor }) => {
  const { link } = await createRoom(page);
  await page.getByRole('radio', { name: 'Expert' }).click();
  await page.getByTestId('start-race').click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  const late = await visitor();
  await late.goto(link);
  await expect(late.getByText('You are in the next one.')).toBeVisible();
  await expect(late.getByText('Race · Expert')).toBeVisible();
  await expect(late.locator('[data-card]')).toHaveCount(0);

  await page.getByRole('button', { name: 'Resign' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(late.getByTestId('places')).toContainText('+35');
  await expect(late.getByRole('button', { name: 'Rematch' })).toBeVisible();
  await late.getByRole('button', { name: 'Leave' }).click();
  await expect(page.getByTestId('members').getByRole('listitem')).toHaveCount(1);
});

test('a bad name is refused in words, and what was typed stays', async ({ page }) => {
  await createRoom(page);
  await rename(page, 'x'.repeat(25));
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'A name can have at most 24 characters.',
  );
  await expect(page.getByLabel('Your name')).toHaveValue('x'.repeat(25));
});

test("a chat app's preview of a link seats nobody", async ({ productUrl }) => {
  const host = await Client.enter(productUrl);
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  const preview = await fetch(`${productUrl}/race/${code}`);
  expect(await preview.text()).toContain('<meta property="og:title" content="Join the race"');
  expect(preview.headers.getSetCookie()).toEqual([]);
  expect((await host.api.room.get.query({ code })).seats).toHaveLength(1);
});

test('an unknown room says so, makes no guest, and takes another code', async ({
  page,
  productUrl,
}) => {
  await page.goto('/race/NOSUCH');
  await expect(page.getByRole('heading', { name: 'Room not found' })).toBeVisible();
  await expect(page.getByTestId('create-room')).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);

  const host = await Client.enter(productUrl);
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  await page.getByLabel('Have a code?').fill(` ${code.toLowerCase()} `);
  await page.getByRole('button', { name: 'Join' }).click();
  await expect(page.getByTestId('members')).toContainText(host.player.name);
});
