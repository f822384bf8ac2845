import { expect, type Page } from '@playwright/test';
import { LIMITS } from '@under-par/protocol';
import { Client, createStorage, scout, upToPlay } from '@under-par/server/testing';

import { expectClean } from './support/axe';
import { PHONE, test } from './support/fixtures';
import { Product } from './support/product';
import { confirm, createRoom, lanes, members, programFor, scoutRace } from './support/race';
import { Table } from './support/table';

/** The time left that a page shows, less the server's, in seconds. */
async function clockError(page: Page, program: Client, code: string) {
  const shown = await page.getByRole('timer').filter({ visible: true }).innerText();
  const [minutes, seconds] = shown.split(':').map(Number);
  const { endsInMs } = await program.api.room.get.query({ code });
  return Math.abs(minutes! * 60 + seconds! - endsInMs! / 1000);
}

test('a match of stroke play, on a phone with a wrong clock that is locked through the countdown', async ({
  page,
  visitor,
  productUrl,
}) => {
  const { link, code } = await createRoom(page);
  const phone = await visitor({ ...PHONE, colorScheme: 'dark' });
  await phone.addInitScript(() => {
    const TrueDate = Date;
    const now = () => TrueDate.now() + 5 * 60_000;
    globalThis.Date = new Proxy(TrueDate, {
      construct: (_, args: []) => new TrueDate(...((args.length > 0 ? args : [now()]) as [])),
      get: (target, key) => (key === 'now' ? now : (Reflect.get(target, key) as unknown)),
    });
  });
  await phone.goto(link);
  await page.getByRole('radio', { name: 'Stroke play' }).click();
  await page.getByRole('radio', { name: '3 races' }).click();
  await expect(phone.getByTestId('race-summary')).toContainText('Stroke play · 5:00 · 3 races');
  await phone.getByRole('button', { name: 'On fire' }).tap();
  await expect(page.getByTestId('reactions')).toContainText('🔥');

  const lifecycle = await phone.context().newCDPSession(phone);
  await lifecycle.send('Page.setWebLifecycleState', { state: 'frozen' });
  await page.getByTestId('start-race').click();
  const program = await programFor(page, productUrl);
  const { line, ...game } = await scoutRace(program, code);
  program.close();
  await lifecycle.send('Page.setWebLifecycleState', { state: 'active' });
  const [desk, hand] = [new Table(page, game), new Table(phone, game)];
  await hand.expectLine('');
  await expect.poll(() => clockError(phone, program, code)).toBeLessThan(2);

  await test.step('lanes show the best so far, and a second tab has the same seat', async () => {
    const opening = upToPlay(line, 4);
    await hand.type(`${opening}u`);
    await expect(lanes(page).nth(1)).toHaveAttribute('data-left', '32');
    await expect(lanes(page).nth(1)).toContainText('Best +31');
    const second = new Table(await phone.context().newPage(), game);
    await second.page.goto(link);
    await second.expectLine(opening.slice(0, -1));
    await second.menu('Back to my best');
    await hand.expectLine(opening);
    await second.page.close();
    await expectClean(phone, 'stroke play');
  });

  await desk.type(line);
  await expect(page.getByTestId('result')).toBeVisible();
  await hand.menu('Sign the card');
  await phone.getByRole('dialog').getByRole('button', { name: 'Sign the card' }).tap();
  await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(phone.getByTestId('scorecard').locator('tbody tr').last()).toContainText('+31+31');
  await expect(phone.getByRole('button', { name: 'Next race' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Replay of/ })).toHaveCount(2);
  await expectClean(phone, 'the results');
  const { raceId } = await program.api.room.get.query({ code });
  await expect(page.getByRole('link', { name: 'Story of the race' })).toHaveAttribute(
    'href',
    `/replays/race/${raceId!}`,
  );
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
  let product = new Product(storage.variables);
  try {
    const url = await product.url();
    await page.goto(`${url}/race`, { waitUntil: 'networkidle' });
    await page.getByTestId('race-now').click();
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

test('a join that is lost is sent again, and a full room says so', async ({ page, productUrl }) => {
  const host = await Client.enter(productUrl);
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  const crowd = [host];
  while (crowd.length < LIMITS.seatsInRoom) crowd.push(await Client.enter(productUrl));
  for (const guest of crowd) {
    await guest.api.room.join.mutate({ code });
    await guest.watch(code);
  }
  await page.route('**/room.join', (route) => route.abort(), { times: 1 });
  await page.goto(`/race/${code}`);
  await expect(page.getByText('All 16 seats are taken. You are watching')).toBeVisible();
  await host.api.room.leave.mutate({ code });
  await expect(page.getByTestId('ready')).toBeVisible();
  for (const guest of crowd) guest.close();
});

test('a club has a name, boards and an owner who can remove a member and renew the link', async ({
  page,
  visitor,
}) => {
  const { link } = await createRoom(page);
  const [friend, pest] = [await visitor(PHONE), await visitor()];
  await friend.goto(link);
  await expect(members(page)).toHaveCount(2);
  await pest.goto(link);
  await page.getByRole('button', { name: 'Pro' }).click();
  await expect(members(page)).toHaveCount(4);
  await expectClean(page, 'the lobby');

  await test.step('the host removes a player for tonight, and relents', async () => {
    await page
      .getByRole('button', { name: /^Options for/ })
      .last()
      .click();
    await page.getByRole('button', { name: 'Remove for tonight' }).click();
    await expect(pest.getByText('You were removed from this room.')).toBeVisible();
    await page.getByRole('button', { name: 'Club' }).click();
    await page.getByRole('button', { name: 'Let back in' }).click();
    await pest.getByRole('button', { name: 'Join the room' }).click();
    await expect(pest.getByTestId('ready')).toBeVisible();
  });

  await page.getByLabel('Room name').fill('Thursday <i>Golf</i>');
  await page.keyboard.press('Enter');
  await expect(friend.getByRole('heading', { name: 'Thursday <i>Golf</i>' })).toBeVisible();
  await expectClean(page, 'the club');
  const pestName = await members(pest).filter({ hasText: 'You' }).locator('bdi').innerText();
  await page.getByRole('button', { name: `Remove ${pestName}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByTestId('club-members').getByRole('listitem')).toHaveCount(2);

  await confirm(page, 'Renew the link');
  await expect(pest.getByRole('heading', { name: 'Room not found' })).toBeVisible();
  await expect(page).not.toHaveURL(link);
  await expect(friend).toHaveURL(page.url());

  await friend.getByRole('button', { name: 'Daily boards' }).tap();
  await expect(friend.getByRole('link', { name: /See all/ })).toHaveCount(2);
  await expectClean(friend, 'the boards');
  await friend.goto('/race');
  await friend.getByRole('link', { name: /Thursday <i>Golf<\/i>/ }).tap();
  await expect(friend).toHaveURL(page.url());
});

test('a friend races the ghost of a challenge, and then practises against its replay', async ({
  page,
  visitor,
}) => {
  const { code } = await createRoom(page);
  await page.goto('/race', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Set a challenge' }).click();
  await page.getByRole('button', { name: 'Start my attempt' }).click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  const id = page.url().split('/').at(-1)!;
  const program = await programFor(page, new URL(page.url()).origin);
  const { attempt } = await program.api.challenge.get.query({ id });
  const { line, deal } = await scout(program, attempt!);
  program.close();
  const game = { rules: attempt!.rules, deal };
  await page.reload();
  await new Table(page, game).expectLine('');
  await new Table(page).type(line);
  await expect(page.getByRole('heading', { name: '1st of 1' })).toBeVisible();
  await page
    .getByRole('button', { name: /^Post to/ })
    .first()
    .click();
  await expect(page.getByRole('button', { name: /^Posted to/ })).toBeVisible();

  const friend = await visitor(PHONE);
  await friend.goto(`/race/${code}`);
  await friend.getByRole('button', { name: 'Club' }).tap();
  await friend.getByRole('link', { name: /Your turn/ }).tap();
  await expect(friend.getByTestId('places')).toBeVisible();
  await expect(friend.getByRole('link', { name: /^Replay of/ })).toHaveCount(0);
  await expectClean(friend, 'a challenge');
  await friend.getByRole('button', { name: 'Start my attempt' }).tap();
  await expect(lanes(friend).nth(1)).toContainText('Ghost');
  await expect(lanes(friend).nth(1)).toHaveAttribute('data-status', 'cleared', { timeout: 60_000 });
  await new Table(friend).menu('Resign');
  await friend.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await expect(friend.getByRole('heading', { name: '2nd of 2' })).toBeVisible();

  const replay = await friend
    .getByRole('link', { name: /^Replay of/ })
    .last()
    .getAttribute('href');
  await friend.goto(replay!.replace('/replay/', '/race/ghost/'));
  await expect(friend.getByText('it counts on no board')).toBeVisible();
  await friend.getByRole('button', { name: 'Start practice' }).tap();
  await new Table(friend, game).expectLine('');
  await new Table(friend).type(line);
  await expect(friend.getByTestId('result')).toContainText('You beat the ghost!');
  await expectClean(friend, 'practice');

  await friend.goto('/challenge/nothing');
  await expect(friend.getByText('That challenge does not exist.')).toBeVisible();
});
