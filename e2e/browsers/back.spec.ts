// The back/forward cache freezes a page whole, drops its sockets, and thaws it on Back.
import { expect } from '@playwright/test';
import { Client, upToPlay } from '@under-par/server/testing';
import { numberedDeal } from '@under-par/solver';

import { keepToOneDay } from '../support/day';
import { scoutRace } from '../support/race';
import { playHole } from '../support/replay';
import { test } from './fixtures';
import { type Tab, testId } from './tab';

/** Leaves a page that has a socket, lets something happen, and comes Back. */
async function awayWhile<Value>(tab: Tab, happening: () => Promise<Value>) {
  await tab.run(() => void Object.assign(window, { wasLeft: true }));
  await tab.open('/robots.txt');
  const value = await happening();
  await tab.driver.back();
  await tab.expect(() => location.pathname).toMatch(/^\/(race|daily)/);
  await tab.expect(() => 'wasLeft' in window).toBe(true);
  return value;
}

/** Makes the browser a new program's player. */
async function sharedPlayer(tab: Tab, url: string) {
  const client = await Client.enter(url);
  await tab.open('/robots.txt');
  await tab.run((cookie) => void (document.cookie = cookie), client.cookie);
  return client;
}

// Pages are sent as `no-store`, and browsers differ in whether they then keep one.
test.beforeEach(({ network }) => void (network.pageCaching = 'no-cache'));

test('solo play comes back with the moves that were made meanwhile', async ({ tab }) => {
  const game = numberedDeal('hard', 2);
  await tab.open('/play?level=hard&deal=2');
  await tab.expectLine(game, '');
  await tab.play(game, 'd');
  await tab.run(() => void Object.assign(window, { wasLeft: true }));

  await tab.open('/play?deal=2&level=hard');
  await tab.expectLine(game, 'd');
  await tab.play(game, 'dd', 'd');
  await tab.driver.back();
  await tab.expect(() => 'wasLeft' in window).toBe(true);
  await tab.expectLine(game, 'dd');
  await tab.play(game, 'ddd', 'dd');
  await tab.click(testId('hint'));
  await tab
    .expect(() => document.querySelector('[data-hinted], [data-testid="callout"]') !== null)
    .toBe(true);
});

test('a room comes back to the race that began meanwhile', async ({ tab, productUrl }) => {
  const player = await sharedPlayer(tab, productUrl);
  const { code } = await player.api.room.create.mutate({ level: 'easy' });
  await tab.open(`/race/${code}`);
  await tab.expectText(testId('members'), player.player.name);

  const { attempt, line, ...game } = await awayWhile(tab, async () => {
    await player.api.room.start.mutate({ code });
    return scoutRace(player, code);
  });
  await tab.expectLine(game, '');
  const start = upToPlay(line, 2);
  await awayWhile(tab, () => player.play(attempt, start));
  await tab.expectLine(game, start);

  const further = upToPlay(line, 4);
  await tab.play(game, further, start);
  const left = async () => (await player.api.room.get.query({ code })).seats[0]!.left;
  await expect.poll(left).toBe(31);
  player.close();
});

test('a hole comes back with the moves that were made meanwhile', async ({ tab, productUrl }) => {
  await keepToOneDay(productUrl);
  const { day, game, line } = await playHole(productUrl, 2, 'lost');
  const player = await sharedPlayer(tab, productUrl);
  const attempt = () => player.api.daily.start.mutate({ hole: 2 });
  await tab.open(`/daily/${day}/2`);
  await tab.expectLine(game, '');

  const [start, further] = [upToPlay(line, 2), upToPlay(line, 4)];
  await awayWhile(tab, async () => player.play(await attempt(), start));
  await tab.expectLine(game, start);
  await tab.play(game, further, start);
  await expect.poll(async () => (await attempt()).line).toBe(further);
  player.close();
});
