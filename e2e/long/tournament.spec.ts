// Tournaments as an organiser, a player on a phone and a room's projector see them.
import { readFile } from 'node:fs/promises';

import { expect, type Page } from '@playwright/test';
import { LIMITS } from '@under-par/protocol';
import { Client, scout, upToPlay } from '@under-par/server/testing';

import { expectClean } from '../support/axe';
import { PHONE, test } from '../support/fixtures';
import { confirm, createRoom, programFor } from '../support/race';
import { playOut } from '../support/table';

const CROWD = 40;
const A_WHILE = { timeout: 60_000 };

test.describe.configure({ timeout: 300_000 });
test.use({ timezoneId: 'America/Los_Angeles' });

const step = (page: Page) => page.getByTestId('step');
const scoreIn = (text: string) => /−\d+|\bE\b/.exec(text)?.[0];
const cards = (page: Page) => page.locator('[data-card]');

/** Makes one move. */
async function play(page: Page) {
  const commentary = page.getByTestId('commentary');
  const said = await commentary.innerText();
  await page.keyboard.press(/Columns? (\d)/.exec(said)?.[1] ?? 'Space');
  await expect(commentary).not.toHaveText(said);
}

/** A line that is stuck asks before it is signed, one that clears does not, and a perfect one signs itself. */
async function sign(page: Page) {
  const button = { name: 'Sign the card' };
  const next = page.getByRole('button', { name: 'Play hole 2' });
  const result = page.getByTestId('result');
  await expect(page.getByTestId('callout').or(result)).toBeVisible();
  if (await result.isVisible()) {
    const [score, perfect] = [await result.innerText(), await page.getByRole('banner').innerText()];
    if (scoreIn(score) !== scoreIn(perfect.split('Perfect')[1]!))
      await result.getByRole('button', button).tap();
  } else {
    await page.getByTestId('callout').getByRole('button', button).tap();
    await page.getByRole('dialog').getByRole('button', button).tap();
  }
  await expect(next).toBeVisible();
}

async function download(page: Page, button: string) {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFile(await (await saving).path(), 'utf8');
}

/** A time on the organiser's wall clock, as the form takes it. */
function inLosAngeles(time: number) {
  const wall = new Date(time).toLocaleString('sv', { timeZone: 'America/Los_Angeles' });
  return wall.slice(0, 16).replace(' ', 'T');
}

test('an office of 40 plays a lunch hour', async ({ page: organiser, visitor, productUrl }) => {
  const phone = await visitor({ ...PHONE, timezoneId: 'Asia/Tokyo' });
  const projector = await visitor({ viewport: { width: 1280, height: 720 } });
  const start = organiser.getByLabel('Start', { exact: true });

  const id = await test.step('the organiser makes it, in their own time', async () => {
    await organiser.goto('/race');
    await expect(organiser.getByRole('link', { name: /The weekly Open/ })).toBeVisible();
    await organiser.getByRole('link', { name: 'Organise a tournament' }).click();
    await organiser.getByLabel('Name', { exact: true }).fill('Friday <i>lunch</i>');
    await start.fill('2020-01-03T12:30');
    await organiser.getByRole('button', { name: 'Create the tournament' }).click();
    await expect(organiser.getByRole('alert').filter({ hasText: /past|passed/ })).toBeVisible();
    await start.fill(`${inLosAngeles(Date.now() + 2 * 86_400_000).slice(0, 10)}T12:30`);
    await organiser.getByRole('button', { name: 'Create the tournament' }).dblclick();
    await expect(organiser.getByRole('heading', { name: 'Friday <i>lunch</i>' })).toBeVisible();
    await expect(organiser.getByRole('img', { name: /QR code/ })).toBeVisible();
    await expect(step(organiser)).toContainText('12:30');
    expect(await download(organiser, 'Add to calendar')).toMatch(/DTSTART:\d{8}T(19|20)3000Z/);
    await expectClean(organiser, 'a new tournament');
    const { mine } = await (await programFor(organiser, productUrl)).api.tournament.lists.query({});
    expect(mine).toHaveLength(1);
    return mine[0]!.id;
  });

  const crowd = await test.step('people join, by the code on the screen', async () => {
    await projector.goto(`/tournament/${id}/screen`);
    const code = await projector.getByTestId('join-code').innerText();
    await phone.goto('/race');
    await phone.getByLabel(/code/i).fill(code.toLowerCase());
    await phone.keyboard.press('Enter');
    await phone.getByLabel('Your name on the board').fill('=1+1');
    await phone.getByRole('button', { name: 'Join', exact: true }).tap();
    await expect(step(phone)).toHaveAttribute('data-step', 'wait');
    await expect(step(phone)).toContainText(/[45]:30/);
    const clients = await Promise.all(
      Array.from({ length: CROWD }, () => Client.enter(productUrl)),
    );
    await Promise.all(clients.slice(5).map(({ api }) => api.tournament.join.mutate({ id })));
    await expect(projector.getByRole('status').first()).toContainText('36 players');
    return clients;
  });

  await test.step('it is brought forward, and the phone plays through a reload and Back', async () => {
    await organiser.getByRole('button', { name: 'Change the settings' }).click();
    await start.fill(inLosAngeles(Date.now()));
    await organiser.getByLabel('How many count').fill('4');
    await organiser.getByRole('button', { name: 'Save' }).click();
    await expect(phone.getByText('5 holes, best 4 count')).toBeVisible();
    await phone.getByRole('button', { name: 'Play hole 1' }).tap();
    await expect(cards(phone)).toHaveCount(36);
    await expectClean(phone, 'a tournament’s table');
    await phone.reload();
    await expect(cards(phone)).toHaveCount(36);
    await phone.goBack();
    await phone.getByRole('button', { name: 'Resume hole 1' }).tap();
    await expect(cards(phone)).toHaveCount(36);
    await playOut(phone);
    await sign(phone);
    await phone.getByRole('button', { name: 'Play hole 2' }).tap();
    await expect(phone.getByRole('heading', { name: 'Hole 2 of 5' })).toBeAttached();
  });

  const winner = crowd[0]!;
  await test.step('the crowd plays, some of it late, and the screen follows', async () => {
    for (const { api } of crowd.slice(0, 5)) await api.tournament.join.mutate({ id });
    for (let hole = 1; hole <= 5; hole++) {
      const tee = (client: Client) => client.api.tournament.start.mutate({ id, hole });
      const { line, attempt: scouted } = await scout(winner, await tee(winner));
      await winner.play(scouted, line);
      const playing = crowd.slice(1).map(async (client, index) => {
        const cardsPlayed = 1 + ((index * hole) % 9);
        const attempt = await client.play(await tee(client), upToPlay(line, cardsPlayed));
        await client.api.attempt.resign.mutate({ attemptId: attempt.id });
      });
      await Promise.all(playing);
    }
    const leader = projector.getByTestId('standings').getByRole('listitem').first();
    await expect(leader).toContainText(winner.player.name);
    await expect(leader).toContainText('400');
    await expect(cards(projector)).toHaveCount(0);
    await expectClean(projector, 'the projector');
  });

  await test.step('the organiser removes a player, and ends it early', async () => {
    const { api } = await programFor(organiser, productUrl);
    const { rows } = await api.tournament.get.query({ id });
    await organiser.getByRole('button', { name: rows[1]!.name }).first().click();
    await organiser.getByRole('button', { name: 'Remove from the tournament' }).click();
    await expect(projector.getByRole('status').first()).toContainText('40 players');

    await play(phone);
    await confirm(organiser, 'End it now');
    const ended = phone.getByRole('status').getByRole('button', { name: 'Standings' });
    await expect(ended).toBeVisible();
    await ended.tap();
  });

  await test.step('all see the podium, each their card, and the organiser a spreadsheet', async () => {
    for (const page of [organiser, phone, projector]) {
      const first = page.getByTestId('podium').locator('[data-place="1"]');
      await expect(first).toContainText(winner.player.name);
    }
    await expect(phone.getByText(/^Best hole: 1/)).toBeVisible();
    await expectClean(phone, 'a tournament’s end');
    const records = (await download(organiser, 'Download the results')).trim().split('\r\n');
    expect(records).toHaveLength(1 + CROWD);
    expect(records.filter((record) => record.includes(",'=1+1,"))).toHaveLength(1);
    await phone
      .getByRole('link', { name: /Replay/ })
      .first()
      .tap();
    await expect(phone).toHaveURL(/\/replay\//);
    await expect(cards(phone).first()).toBeVisible();
  });
  for (const client of crowd) client.close();
});

test('in a live tournament the holes come by themselves', async ({ visitor, productUrl }) => {
  const phone = await visitor(PHONE);
  const { api } = await Client.enter(productUrl);
  const planAt = (time: number) => {
    const start = new Date(time).toISOString().slice(0, 19);
    return { preset: 'live', start, timeZone: 'UTC', holeCount: 2, minutes: 0.2 } as const;
  };
  const terms = { name: 'Quick', level: 'easy', plan: planAt(Date.now() + 600_000) } as const;
  const { id } = await api.tournament.create.mutate(terms);
  await phone.goto(`/tournament/${id}`);
  await phone.getByRole('button', { name: 'Join', exact: true }).tap();
  await expect(step(phone)).toContainText('the cards come by themselves');
  await api.tournament.configure.mutate({ id, plan: planAt(Date.now() + 4000) });

  await expect(cards(phone)).toHaveCount(36);
  await expect(phone.getByTestId('undo')).toHaveCount(0);
  await play(phone);
  await expect(step(phone)).toContainText('Hole 2 opens in', A_WHILE);
  await expect(phone.getByTestId('ranks')).toContainText('100');
  await expect(phone.getByRole('heading', { name: 'Hole 2 of 2' })).toBeAttached(A_WHILE);
  await expect(phone.getByTestId('podium')).toBeVisible(A_WHILE);
});

test('a crowded room offers its host a tournament, and the club lists it', async ({
  page,
  productUrl,
}) => {
  const { link, code } = await createRoom(page);
  const crowd = await Promise.all(
    Array.from({ length: LIMITS.seatsInRoom }, () => Client.enter(productUrl)),
  );
  for (const { api } of crowd) await api.room.join.mutate({ code, wait: true });
  const notice = page.getByTestId('room-tournament');
  await notice.getByRole('link', { name: 'Organise a tournament' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Family');
  await page.getByRole('radio', { name: 'League' }).check();
  await page.getByRole('button', { name: 'Create the tournament' }).click();
  await expect(page.getByText('7 holes, best 6 count')).toBeVisible();
  await expect(step(page)).toContainText('12:00 AM');

  await page.getByRole('button', { name: 'Change the settings' }).click();
  await page.getByRole('spinbutton', { name: 'Holes' }).fill('15');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('15 holes, best 12 count')).toBeVisible();

  await page.goto(link);
  await expect(notice.first()).toContainText('This room has a tournament');
  await page.getByRole('button', { name: 'Club' }).click();
  await page.getByRole('link', { name: /Family/ }).click();
  await confirm(page, 'Cancel it');
  await expect(page.getByRole('heading', { name: 'It was cancelled' })).toBeVisible();
});
