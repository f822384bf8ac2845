// The load benchmark is only as true as its clients. Here real browsers and simulated ones make the
// same journeys, and the server must be sent the same by both.
import { expect, type Page } from '@playwright/test';
import type { AttemptView } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import {
  Browser,
  gather,
  playDaily,
  playTournament,
  raceAndRematch,
  raceRated,
  start,
  Strategy,
  TODAY,
} from '../simulated';
import { test } from '../support/fixtures';
import { confirm, programFor } from '../support/race';
import { Relay } from '../support/relay';
import { playOut, Table } from '../support/table';

/** How often a poll fires depends on the machine, so neither side polls. Periods are compared. */
const PERIODS = [...Object.values(TODAY.pollMs), TODAY.watchesLeaderboardAfterMs];
const version = { ...TODAY, pollMs: {}, watchesLeaderboardAfterMs: undefined };
const pauseMs = () => 20;

const A_WHILE = { timeout: 60_000 };
const WITH_WORKER = { serviceWorkers: 'allow' } as const;
const FILE = /\.(js|css|woff2|svg|png|webmanifest)$/;
const EVENT = /^\w+:/;
/** How often these are called depends on when the verdict comes, and on who is in the queue first. */
const TIMED = /(medal\.get|queue\.warmUp)$/;

/** A way to the server that notes all that is sent through it. */
async function record(target: string) {
  const sent: string[] = [];
  const relay = await Relay.start(target, (chunk) => sent.push(...namesIn(chunk)));
  return { sent, url: new URL(relay.url).origin, close: () => relay.close() };
}

/** The request or the socket messages in a chunk, without what differs between two rooms. */
function namesIn(chunk: Buffer): string[] {
  const address = /^(?:GET|POST) (\S+)/.exec(chunk.toString('latin1'))?.[1];
  if (address) {
    const path = address.replace(/\?.*/, '').replace(/(?<=^\/race\/)\w+/, 'CODE');
    return [address.includes('_rsc') ? `${path} (navigation)` : path];
  }
  if (chunk[0] !== 0x81) return [];
  // A short WebSocket frame of text: its length, a key of four bytes, and the masked text.
  const end = 6 + (chunk[1]! & 0x7f);
  const unmasked = chunk.subarray(6, end).map((byte, at) => byte ^ chunk[2 + (at % 4)]!);
  return [...namesInPacket(new TextDecoder().decode(unmasked)), ...namesIn(chunk.subarray(end))];
}

function namesInPacket(packet: string): string[] {
  if (packet.startsWith('40')) return [`handshake ${packet.slice(2)}`];
  if (!packet.startsWith('42')) return [];
  const [event, payload] = JSON.parse(packet.slice(packet.indexOf('['))) as [string, object];
  return [`${event} ${Object.keys(payload).join()}`];
}

/** Every procedure, document and socket must match in number, and every event in its fields. */
async function expectSame(simulated: readonly string[], real: readonly string[]) {
  const summary = (sent: readonly string[]) => ({
    requests: sent.filter((name) => ![FILE, EVENT, TIMED].some((kind) => kind.test(name))).sort(),
    events: new Set(sent.filter((name) => EVENT.test(name))),
  });
  const expectNear = (pattern: RegExp, share: number) => {
    const count = (sent: readonly string[]) => sent.filter((name) => pattern.test(name)).length;
    const error = Math.abs(count(simulated) - count(real));
    expect(error, `${pattern.source} of ${count(real)}`).toBeLessThanOrEqual(
      2 + share * count(real),
    );
  };
  // The last calls of either side may still be on their way.
  await expect(() => expect(summary(simulated)).toEqual(summary(real))).toPass({ timeout: 20_000 });
  // Changes that come during a read share the next one, so the number depends on timing.
  expectNear(/^(room|queue|tournament):watch/, 0.3);
  expectNear(TIMED, 0.3);
  // A real browser fetches its icons, and checks its service worker, when it sees fit.
  expectNear(FILE, 0.05);
}

async function holdPolls(page: Page, held: Set<number>) {
  await page.exposeFunction('hold', (ms: number) => held.add(ms));
  await page.addInitScript(`for (const name of ['setTimeout', 'setInterval']) {
    const set = window[name];
    window[name] = (work, ms, ...rest) =>
      [${PERIODS.join()}].includes(ms) ? (hold(ms), set(() => {})) : set(work, ms, ...rest);
  }`);
}

/** Plays a simulated player's line. For speed, all but its first move go round the page. */
async function play(page: Page, program: Client, read: () => Promise<AttemptView | null>) {
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await new Table(page).type(new Strategy((await read())!, 'longest').choose());
  await expect.poll(async () => (await read())!.seq).toBe(1);
  let attempt = (await read())!;
  const strategy = new Strategy(attempt, 'longest');
  while (!strategy.isOver) {
    const action = strategy.choose();
    attempt = await program.play(attempt, action);
    strategy.took(action, attempt.seen);
  }
  program.close();
  return attempt;
}

async function visitFirst(page: Page, address: string) {
  await page.goto(address);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
}

async function raceOnPages(pages: readonly [Page, Page], url: string, productUrl: string) {
  const [host, guest] = pages;
  await visitFirst(host, url);
  await expect(host.locator('[data-card]')).toHaveCount(36);
  await host.getByTestId('create-room').click();
  const code = (await host.getByTestId('link').innerText()).slice(-6);
  await visitFirst(guest, `${url}/race/${code}`);
  await guest.getByTestId('ready').click();
  await expect(host.getByTestId('members')).toContainText('Ready');
  await host.getByTestId('start-race').click();
  for (const page of pages) {
    const program = await programFor(page, productUrl);
    await play(page, program, async () => (await program.api.room.get.query({ code })).attempt);
  }
  for (const page of pages) await expect(page.getByTestId('ready')).toBeVisible();
  for (const page of pages) await page.getByTestId('ready').click();
  for (const page of pages) await expect(page.locator('[data-card]')).toHaveCount(36);
}

async function raceSimulated(browsers: readonly [Browser, Browser]) {
  const pages = await gather(browsers, pauseMs);
  await start(pages, pauseMs);
  await Promise.all(pages.map((page) => raceAndRematch(page, pauseMs)));
}

async function playDailyOnPage(page: Page, url: string, productUrl: string) {
  await page.goto(`${url}/daily`);
  await expect(page.getByRole('heading', { name: 'Leaderboard' })).toBeVisible();
  await page.getByRole('link', { name: 'Play hole 1' }).first().click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  const program = await programFor(page, productUrl);
  const { final } = await play(page, program, () => program.api.daily.start.mutate({ hole: 1 }));
  await expect(page.getByTestId('result')).toBeVisible();
  // On some days that line is perfect, which ends the attempt.
  if (!final) await confirm(page, 'Sign the card');
  await expect(page.getByRole('link', { name: 'Review' })).toBeVisible();
}

async function playMedalOnPage(page: Page, url: string) {
  await page.goto(`${url}/daily`);
  await expect(page.getByRole('heading', { name: 'Leaderboard' })).toBeVisible();
  await page.getByRole('link', { name: 'Play the Medal' }).click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await playOut(page);
  await expect(page.getByTestId('strokes-lost')).toBeVisible(A_WHILE);
}

async function raceRatedOnPage(page: Page, url: string, productUrl: string) {
  const cards = page.locator('[data-card]');
  await page.goto(url);
  await expect(cards).toHaveCount(36);
  await page.getByTestId('race-now').click();
  await expect(page.getByRole('heading', { name: 'Rated race' })).toBeAttached(A_WHILE);
  const program = await programFor(page, productUrl);
  await play(page, program, async () => (await program.api.queue.get.query({})).attempt);
  await expect(page.getByTestId('rating')).toContainText('Your rating', A_WHILE);
  await page.getByRole('button', { name: 'Race again' }).click();
  await expect(page.getByRole('heading', { name: 'Rated race' })).toBeAttached(A_WHILE);
  await expect(cards).toHaveCount(36);
}

/** A live tournament whose one hole opens in a few seconds. */
async function organise(productUrl: string) {
  const { api } = await Client.enter(productUrl);
  const opens = new Date(Date.now() + 5000).toISOString().slice(0, -1);
  const plan = { preset: 'live', holeCount: 1, start: opens, timeZone: 'UTC' } as const;
  return (await api.tournament.create.mutate({ name: 'Cup', level: 'easy', plan })).id;
}

async function playTournamentOnPage(page: Page, url: string, id: string) {
  await page.goto(`${url}/tournament/${id}`);
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  await playOut(page);
  await expect(page.getByTestId('step')).toHaveAttribute('data-step', 'awaitEnd');
}

test('simulated clients ask for what the pages ask for', async ({ visitor, productUrl }) => {
  test.setTimeout(400_000);
  const [real, simulated] = [await record(productUrl), await record(productUrl)];
  const options = { url: simulated.url, version };
  const [host, guest] = [await visitor(WITH_WORKER), await visitor(WITH_WORKER)];
  const held = new Set<number>();
  for (const page of [host, guest]) await holdPolls(page, held);

  await test.step('a race and its rematch, on first visits', async () => {
    const browsers = [new Browser(options), new Browser(options)] as const;
    await Promise.all([raceOnPages([host, guest], real.url, productUrl), raceSimulated(browsers)]);
    await expectSame(simulated.sent, real.sent);
    for (const browser of browsers) browser.close();
  });

  await host.close();
  /** Runs a journey on a page twice, and the second time beside a simulated browser. */
  async function compare(
    onPage: () => Promise<void>,
    journey: (browser: Browser) => Promise<void>,
  ) {
    // One who has been here before has the journey's files too, which no service worker stores.
    for (const isRehearsal of [true, false]) {
      await guest.goto(`${real.url}/livez`);
      await guest.evaluate(() => localStorage.clear());
      await guest.context().clearCookies();
      real.sent.length = simulated.sent.length = 0;
      const browser = new Browser({ ...options, returning: true });
      await Promise.all([onPage(), journey(browser)]);
      if (!isRehearsal) await expectSame(simulated.sent, real.sent);
      browser.close();
    }
  }

  await test.step('a daily hole, by a new guest who has been here before', () =>
    compare(
      () => playDailyOnPage(guest, real.url, productUrl),
      (browser) => playDaily(browser, pauseMs),
    ));

  await test.step('the Medal', () =>
    compare(
      () => playMedalOnPage(guest, real.url),
      (browser) => playDaily(browser, pauseMs, 'medal'),
    ));

  await test.step('a rated race, and the next', () =>
    compare(
      () => raceRatedOnPage(guest, real.url, productUrl),
      (browser) => raceRated(browser, pauseMs),
    ));

  const id = await organise(productUrl);
  await test.step('a live tournament', () =>
    compare(
      () => playTournamentOnPage(guest, real.url, id),
      (browser) => playTournament(browser, id, pauseMs),
    ));

  expect(held).toEqual(new Set(PERIODS));
  for (const recorder of [real, simulated]) recorder.close();
});
