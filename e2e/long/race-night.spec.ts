import { expect } from '@playwright/test';
import { LIMITS } from '@under-par/protocol';
import { Client, upToPlay } from '@under-par/server/testing';

import { expectClean } from '../support/axe';
import { PHONE, test } from '../support/fixtures';
import {
  clockError,
  confirm,
  createRoom,
  lanes,
  members,
  programFor,
  scoutRace,
} from '../support/race';
import { Table } from '../support/table';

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
      construct: (_, args: unknown[]) =>
        new TrueDate(...((args.length > 0 ? args : [now()]) as [])),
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
  await expect(
    page.getByText('All 16 seats are taken. You are watching, and 1st in line'),
  ).toBeVisible();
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
  // A browser with no window has no share sheet.
  const shared: ShareData[] = [];
  await friend.exposeFunction('sheet', (data: ShareData) => shared.push(data));
  await friend.addInitScript('navigator.share = (data) => sheet(data)');
  await friend.goto(link);
  await friend.getByRole('button', { name: 'Share' }).tap();
  await expect.poll(() => shared).toMatchObject([{ url: link }]);
  await expect(friend.getByRole('img', { name: 'QR code of the invite link' })).toBeVisible();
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
  await page.getByRole('button', { name: new RegExp(`^Remove .${pestName}`) }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByTestId('club-members').getByRole('listitem')).toHaveCount(2);

  await confirm(page, 'Renew the link');
  await expect(pest.getByRole('heading', { name: 'Room not found' })).toBeVisible();
  await expect(page).not.toHaveURL(link);
  await expect(friend).toHaveURL(page.url());

  await friend.getByRole('button', { name: 'Daily boards' }).tap();
  await expect(friend.getByRole('link', { name: /See all/ })).toHaveCount(4);
  await expectClean(friend, 'the boards');
  await friend.goto('/race');
  await friend.getByRole('link', { name: /Thursday <i>Golf<\/i>/ }).tap();
  await expect(friend).toHaveURL(page.url());
});

test('in a field of 16, a phone shows your place and the leaders, and a desktop shows all', async ({
  page,
  productUrl,
}) => {
  const { code } = await createRoom(page);
  const crowd: Client[] = [];
  while (crowd.length < LIMITS.seatsInRoom - 1) crowd.push(await Client.enter(productUrl));
  const leaders = crowd.slice(-3);
  for (const leader of leaders) await leader.api.player.rename.mutate({ name: 'Sam' });
  for (const guest of crowd) await guest.api.room.join.mutate({ code });
  await page.getByTestId('start-race').click();
  const { line } = await scoutRace(crowd[0]!, code);
  for (const leader of leaders) {
    await leader.play((await leader.api.room.get.query({ code })).attempt!, upToPlay(line, 5));
  }
  for (const guest of crowd) guest.close();

  await expect(lanes(page).last()).toHaveAttribute('data-left', '30');
  await expect(lanes(page)).toHaveCount(LIMITS.seatsInRoom);
  await expect(lanes(page).last()).toBeInViewport({ ratio: 1 });
  await expectClean(page, 'a full field');
  await page.setViewportSize({ width: 320, height: 568 });
  const tags = leaders.map(({ player }) => `#${player.id.slice(0, 2).toUpperCase()}`);
  await expect(lanes(page)).toContainText(['4th · Best 35', ...tags]);
  await expect(lanes(page)).toHaveCount(4);
  await expect(lanes(page).last()).toBeInViewport({ ratio: 1 });
});

test('a command from a page that has not heard of its new host is refused in words', async ({
  page,
  productUrl,
}) => {
  let deaf = false;
  await page.routeWebSocket(/socket\.io/, (link) => {
    link.connectToServer().onMessage((message) => {
      if (!deaf || !/room:(changed|patch)/.test(String(message))) link.send(message);
    });
  });
  const { code } = await createRoom(page);
  const heir = await Client.enter(productUrl);
  await heir.api.room.join.mutate({ code });
  await expect(members(page)).toHaveCount(2);
  deaf = true;
  const program = await programFor(page, productUrl);
  await program.api.room.passHost.mutate({ code, playerId: heir.player.id });
  await page.getByTestId('start-race').click();
  await expect(page.getByText('Only the host can do that.')).toBeVisible();
  await expect(page.getByTestId('ready')).toBeVisible();
});
