import { expect } from '@playwright/test';
import { RACE_TIMES, RATES } from '@under-par/protocol';
import { Client, createStorage, upToPlay } from '@under-par/server/testing';

import { test } from '../support/fixtures';
import { installClockKeepingSocket } from '../support/page-clock';
import { Product } from '../support/product';
import { clockError, confirm, createRoom, lanes, programFor, scoutRace } from '../support/race';
import { Table } from '../support/table';

test('a locked phone and 20 s offline cost no seat, position or time, and each action lands once', async ({
  page,
  productUrl,
}) => {
  // A link that has died says nothing, and is not closed. Only a new one works.
  let dialled = 0;
  let deadUpTo = 0;
  await page.route('**/socket.io/**', (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (link) => {
    const number = ++dialled;
    if (number <= deadUpTo) return;
    const server = link.connectToServer();
    link.onMessage((message) => number > deadUpTo && server.send(message));
    server.onMessage((message) => number > deadUpTo && link.send(message));
  });
  const { code } = await createRoom(page);
  const rival = await Client.enter(productUrl);
  await rival.api.room.join.mutate({ code });
  await rival.watch(code);
  await page.getByTestId('start-race').click();
  const { line, attempt, ...game } = await scoutRace(rival, code);
  const table = new Table(page, game);
  await table.expectLine('');
  await table.type('d'.repeat(16) + 'u'.repeat(16));
  const program = await programFor(page, productUrl);
  const stored = async () => (await program.api.room.get.query({ code })).attempt;
  await expect.poll(stored).toMatchObject({ seq: 32 });
  const { id } = (await stored())!;
  const notice = page.getByTestId('notice');

  await test.step('on waking, the page finds its link dead, says so, and catches up', async () => {
    const lifecycle = await page.context().newCDPSession(page);
    await lifecycle.send('Page.setWebLifecycleState', { state: 'frozen' });
    deadUpTo = dialled;
    await rival.play(attempt, upToPlay(line, 3));
    await lifecycle.send('Page.setWebLifecycleState', { state: 'active' });
    // A browser with no window is never hidden, so it does not send this by itself.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(notice).toContainText('Reconnecting');
    await expect(lanes(page).nth(1)).toHaveAttribute('data-left', '32');
    await expect(notice).toBeEmpty();
  });

  deadUpTo = Infinity;
  await page.context().setOffline(true);
  const outage = page.waitForTimeout(20_000);
  await expect(notice).toContainText('Reconnecting');
  const opening = upToPlay(line, 12);
  await table.type(opening);
  await table.expectLine(opening);
  await outage;
  await expect(notice).toContainText('Reconnecting');
  expect(await stored()).toMatchObject({ seq: 32 });

  deadUpTo = dialled;
  await page.context().setOffline(false);
  await expect.poll(stored).toMatchObject({ id, seq: 32 + opening.length, line: opening });
  await expect(notice).toBeEmpty();
  await table.expectLine(opening);
  await expect.poll(() => clockError(page, program, code)).toBeLessThan(2);
  rival.close();
});

test('on a slow link, plays and undos show at once, and a draw shows that it is coming', async ({
  page,
  productUrl,
}) => {
  // Answers are held for as long as the test likes, so no timing decides it.
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/socket\.io/, (link) => {
    link.connectToServer().onMessage((message) => {
      const deliver = () => setTimeout(() => link.send(message), 300);
      if (held) held.push(deliver);
      else deliver();
    });
  });
  const { code } = await createRoom(page);
  const rival = await Client.enter(productUrl);
  await rival.api.room.join.mutate({ code });
  await page.getByTestId('start-race').click();
  const { line, ...game } = await scoutRace(rival, code);
  rival.close();
  const table = new Table(page, game);
  const opening = upToPlay(line, 1);
  await table.expectLine('');
  await table.type(opening.slice(0, -1));
  await table.expectLine(opening.slice(0, -1));

  held = [];
  await table.type(opening.slice(-1));
  await table.expectLine(opening);
  await table.type('u');
  await table.expectLine(opening.slice(0, -1));
  await table.type('d');
  await expect(page.getByTestId('stock')).toContainText('…');
  for (const deliver of held.splice(0)) deliver();
  held = undefined;
  await table.expectLine(`${opening.slice(0, -1)}d`);
});

test('"race now" meets bots, and a server restart changes neither seat, position nor clock', async ({
  page,
}) => {
  const storage = await createStorage();
  let product = new Product({ ...storage.variables, RATE_LIMIT_SCALE: '1' });
  try {
    const url = await product.url();
    await test.step('at the true rate limits, a flood of reactions is refused in words', async () => {
      await createRoom(page, url);
      await page.getByRole('button', { name: 'On fire' }).evaluate((button: HTMLElement, count) => {
        for (let tap = 0; tap <= count; tap++) button.click();
      }, RATES.reactions.count);
      await expect(page.getByText('That is a lot of reactions.')).toBeVisible();
    });

    await page.goto(`${url}/race`, { waitUntil: 'networkidle' });
    await page.getByTestId('race-bots').click();
    await expect(lanes(page)).toContainText([/You/, /Divot.*Bot/, /Caddie.*Bot/, /Birdie.*Bot/]);
    await expect(page.locator('[data-card]')).toHaveCount(36);
    const code = page.url().slice(-6);
    const program = await programFor(page, url);
    const room = () => program.api.room.get.query({ code });
    const table = new Table(page);
    await table.type('dd');
    await expect.poll(room).toMatchObject({ attempt: { seq: 2 } });
    const { seats, attempt } = await room();

    await product.stop('SIGKILL');
    await expect(page.getByTestId('notice')).toContainText('Reconnecting');
    await table.type('u');
    product = new Product({ ...storage.variables, PORT: new URL(url).port });
    await product.url();
    await expect.poll(room).toMatchObject({ attempt: { id: attempt!.id, seq: 3, line: 'd' } });
    await expect(page.getByTestId('notice')).toBeEmpty();
    expect((await table.cards()).at(-1)).toEqual([attempt!.pile, attempt!.seen[0]]);
    await expect.poll(() => clockError(page, program, code)).toBeLessThan(2);
    await expect.poll(async () => (await room()).seats[3]!.seq).toBeGreaterThan(seats[3]!.seq + 1);
  } finally {
    await product.stop();
    await storage.remove();
  }
});

test('a host who walks away from an open page does not hold up the rematch', async ({
  page,
  productUrl,
}) => {
  await installClockKeepingSocket(page);
  const { code } = await createRoom(page);
  const friend = await Client.enter(productUrl);
  const room = () => friend.api.room.get.query({ code });
  await friend.api.room.join.mutate({ code });
  await friend.watch(code);
  await page.getByTestId('start-race').click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await friend.api.attempt.resign.mutate({ attemptId: (await room()).attempt!.id });
  await confirm(page, 'Resign');
  await expect(page.getByTestId('places')).toBeVisible();
  await friend.api.room.ready.mutate({ code, ready: true });
  await expect(page.getByText('Others are ready')).toBeVisible();

  await page.clock.fastForward(RACE_TIMES.idleMs - RACE_TIMES.warningMs);
  await expect(page.getByTestId('banner')).toContainText('Still there?');
  await page.clock.fastForward(RACE_TIMES.warningMs);
  await expect
    .poll(room)
    .toMatchObject({ race: { number: 2 }, hostId: friend.player.id, members: [{}] });
  await expect(page.getByTestId('banner')).toContainText('they went on without you');
  await page.keyboard.press('Shift');
  await expect.poll(room).toMatchObject({ members: [{}, { seated: true }] });
  friend.close();
});
