import { expect, type Page } from '@playwright/test';
import { RACE_TIMES } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import { expectClean } from '../support/axe';
import { test } from '../support/fixtures';
import { callsWhile, installClockKeepingSocket } from '../support/page-clock';
import { confirm, createRoom, programFor, scoutRace } from '../support/race';
import { Table } from '../support/table';

/** A match that a page hosts, against a program that resigns the first race at "go". */
async function matchAtGo(page: Page, url: string) {
  const { code } = await createRoom(page);
  await page.getByRole('radio', { name: '3 races' }).click();
  const rival = await Client.enter(url);
  await rival.api.room.join.mutate({ code });
  await rival.watch(code);
  await page.getByTestId('start-race').click();
  const { attempt, ...game } = await scoutRace(rival, code);
  await rival.api.attempt.resign.mutate({ attemptId: attempt.id });
  const table = new Table(page, game);
  await table.expectLine('');
  return { code, rival, table, room: () => rival.api.room.get.query({ code }) };
}

test('a match survives a slip of the finger, a replay, a reload and another tab', async ({
  page,
  productUrl,
}) => {
  const { code, rival, room } = await matchAtGo(page, productUrl);
  await confirm(page, 'Resign');
  await expect(page.getByTestId('ending')).toContainText('nobody was left playing');

  await test.step('a change of format and Leave ask first', async () => {
    await page.getByRole('radio', { name: 'Stroke play' }).click();
    await page.getByRole('button', { name: 'Keep the match' }).click();
    await page.getByRole('button', { name: 'Leave' }).click();
    await page.getByRole('button', { name: 'Stay' }).click();
    expect(await room()).toMatchObject({ format: 'sprint', nextLeg: 2, members: [{}, {}] });
  });

  await page
    .getByRole('link', { name: /^Replay of/ })
    .first()
    .click();
  await page.waitForURL(/\/replay\//);
  await page.reload();
  await expect.poll(room).toMatchObject({ members: [{ online: true, away: true }, {}] });
  await rival.api.room.ready.mutate({ code, ready: true });
  await expect(page.getByTestId('banner')).toContainText('Others are ready');
  await expect(page).toHaveTitle(/Others are ready/);

  const solo = await page.context().newPage();
  await solo.goto('/play');
  await expect(solo.getByTestId('banner')).toContainText('Others are ready');
  await expectClean(solo, 'a call back');
  await solo.close();

  await page.getByTestId('back-to-room').click();
  await page.getByRole('button', { name: 'Next race' }).click();
  await expect.poll(room).toMatchObject({ race: { leg: 2 }, seats: [{ absent: false }, {}] });
  await expect(page.getByTestId('banner')).toHaveCount(0);
  rival.close();
});

test('unsent moves outlive their tab, and arrive from another page', async ({
  page,
  productUrl,
}) => {
  let dead = false;
  await page.route('**/socket.io/**', (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (link) => {
    const server = link.connectToServer();
    link.onMessage((message) => dead || server.send(message));
  });
  const { code, rival, table } = await matchAtGo(page, productUrl);
  const program = await programFor(page, productUrl);
  const stored = async () => (await program.api.room.get.query({ code })).attempt;
  await table.type('d');
  await table.expectLine('d');
  dead = true;
  await table.type('udu');
  await table.expectLine('');
  await page.close();
  expect(await stored()).toMatchObject({ seq: 1 });

  const other = await page.context().newPage();
  await other.goto('/leaderboard');
  await expect.poll(stored).toMatchObject({ seq: 4, line: '' });
  await expect(other.getByTestId('banner')).toContainText('Your race is on');
  rival.close();
});

test('with storage blocked, a race outlives the page cache, and a hidden tab is only away', async ({
  page,
  productUrl,
}) => {
  await installClockKeepingSocket(page);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const { code, rival, table, room } = await matchAtGo(page, productUrl);
  const turn = (type: 'pagehide' | 'pageshow') =>
    page.evaluate(
      (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
      type,
    );
  await turn('pagehide');
  await expect.poll(room).toMatchObject({ members: [{ online: false }, {}] });
  await turn('pageshow');
  await table.type('d');
  await table.expectLine('d');
  await confirm(page, 'Resign');
  await expect(page.getByTestId('places')).toBeVisible();

  // A browser with no window is never hidden.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await rival.api.room.ready.mutate({ code, ready: true });
  await expect(page).toHaveTitle(/Others are ready/);
  const calls = await callsWhile(page, async () => {
    // One jump for the idle warning, and one for the stepping out that would follow it.
    await page.clock.fastForward(RACE_TIMES.idleMs - RACE_TIMES.warningMs);
    await page.clock.fastForward(RACE_TIMES.warningMs);
  });
  expect(calls).not.toContain('room.leave');
  await expect.poll(room).toMatchObject({ members: [{ away: true, awaited: true }, {}] });
  rival.close();
});
