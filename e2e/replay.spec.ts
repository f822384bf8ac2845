import { readFile } from 'node:fs/promises';

import { expect, type Page } from '@playwright/test';
import { makeReplayFile } from '@under-par/engine/replay';
import { cardsIn, Client } from '@under-par/server/testing';
import { numberedDeal } from '@under-par/solver';

import { expectClean } from './support/axe';
import { keepToOneDay } from './support/day';
import { PHONE, test } from './support/fixtures';
import { scoutRace } from './support/race';
import { become, lostLine, playHole, resignChallenge, resignRace } from './support/replay';
import { Table } from './support/table';

const DEAL = numberedDeal('hard', 3);
const LOST = lostLine(DEAL);
const CLOSED = 'This replay is still closed';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function share(url: string, actions: string, gapMs = 200) {
  const client = await Client.enter(url);
  const times = Array.from(actions, (_, index) => gapMs * (index + 1));
  const { id } = await client.api.replay.share.mutate({ mode: 'hard', number: 3, actions, times });
  return { id, client };
}

/** Drops a file on the page, or pastes a text into it. */
function transfer(page: Page, how: 'drop' | 'paste', text: string) {
  return page.evaluate(
    ([type, content]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([content], 'game.txt'));
      else data.setData('text/plain', content);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init),
      );
    },
    [how, text] as const,
  );
}

test.beforeEach(({ productUrl }) => keepToOneDay(productUrl));

test('from a leaderboard row to a replay, its losing move, and a win from there', async ({
  page,
  productUrl,
}) => {
  const { id, client, day, game, line, losing, rescue } = await playHole(productUrl, 4, 'lost');
  await become(page, (await playHole(productUrl, 4, 'perfect')).client);
  await page.goto(`/leaderboard?day=${day}&hole=4`);
  await page.locator(`a[href^="/replay/${id}"]`).click();

  const table = new Table(page, game);
  await table.expectLine(line.slice(0, losing));
  await expect(page.getByTestId('caveats')).toContainText('stock already seen');
  await expect(page.getByTestId('stock').locator('[data-mark=bad]')).toBeVisible();
  await expect(page.locator('[data-mark=good]')).toHaveCount(1);
  await expect(page.getByTestId('finding')).toContainText(/A mistake: it gave away \d+ strokes?\./);
  await expect(page).toHaveURL(`/replay/${id}?move=${losing + 1}`);

  await button(page, 'Try from here').click();
  await expect(page.getByTestId('outcomes')).toContainText(/Try a draw \+\d+, costs/);
  await table.type(rescue);
  await expect(page.getByTestId('result')).toBeVisible();
  await expectClean(page, 'a won branch');

  await page.getByRole('link', { name: 'The day’s forks' }).click();
  await expect(page.getByTestId('ways')).toContainText(/a draw\s*1 · /);
  await expectClean(page, 'the forks');

  await page.goBack();
  await table.expectLine(line.slice(0, losing));

  await page.goto(`/players/${client.player.id}`);
  await page.locator(`a[href="/replay/${id}"]`).click();
  await table.expectLine(line.slice(0, losing));
});

test('a replay that is closed or unknown says which', async ({ page, request, productUrl }) => {
  const { id, day } = await playHole(productUrl, 5, 'perfect');
  for (const [path, title] of [
    [`/replays/forks/${day}/5`, CLOSED],
    ['/replay/nothing', 'There is no such replay'],
    ['/replays/race/nothing', 'There is no such replay'],
    ['/replays/forks/someday/x', 'There is no such replay'],
  ] as const) {
    await page.goto(path);
    await expect(heading(page)).toHaveText(title);
  }
  await expectClean(page, 'an unknown replay');
  expect((await request.get('/replay/nothing/picture')).status()).toBe(404);

  await page.goto(`/replay/${(await share(productUrl, 'd')).id}?vs=${id}`);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('still in play');
  await button(page, 'Dismiss').click();
  await expect(page.getByText('Not opened')).toHaveCount(0);
});

test('no page, download or preview gives away a hole, a race or a challenge in play', async ({
  page,
  request,
  productUrl,
}) => {
  const [hole, race, challenge] = await Promise.all([
    playHole(productUrl, 5, 'perfect'),
    resignRace(productUrl),
    resignChallenge(productUrl),
  ]);
  for (const { id, client } of [hole, race, challenge]) {
    await page.goto(`/replay/${id}`);
    await expect(heading(page)).toHaveText(CLOSED);
    await expect(button(page, 'Download')).toHaveCount(0);
    await page.goto(`/race/ghost/${id}`);
    await expect(page.getByRole('main')).toContainText('still in play');

    // A preview is for everyone, so not even its owner's cookie opens it.
    const headers = { cookie: client.cookie };
    const html = await (await request.get(`/replay/${id}`, { headers })).text();
    expect(html).toMatch(/og:description" content="[^"]*still closed/);
    expect(html).not.toContain(client.player.name);
    expect(html).not.toContain('Foundations:');
    expect(cardsIn(html.split('</head>')[0]!)).toEqual(new Set());
    expect((await request.get(`/replay/${id}/picture`, { headers })).status()).toBe(403);
  }
  await page.goto(`/replays/race/${race.raceId}`);
  await expect(heading(page)).toHaveText(CLOSED);

  // A challenge opens to whoever has finished it, and its results lead to the replays.
  await become(page, challenge.client);
  await page.goto(`/challenge/${challenge.challengeId}`);
  await page.locator(`a[href="/replay/${challenge.id}"]`).click();
  await expect(button(page, 'Download')).toBeVisible();
});

test('a solo game is reviewed, shared, listed and previewed', async ({
  page,
  request,
  visitor,
}) => {
  const table = await Table.open(page, 'hard', 3);
  await table.type(LOST.line);
  await table.menu('Share');
  await button(page, 'Make a link').click();
  const link = await page.getByTestId('link').innerText();
  await expectClean(page, 'sharing');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('finding')).toContainText(`Move ${LOST.losing + 1} lost the deal`);

  const friend = await visitor();
  await friend.goto(`${new URL(link).origin}/replays?level=hard`);
  await expect(friend.getByTestId('replays')).toContainText('self-reported');
  await expectClean(friend, 'the list');
  await friend.locator(`a[href="${new URL(link).pathname}"]`).click();
  await expect(friend.getByTestId('caveats')).toHaveText(/^A solo game.*self-reported\.$/);
  await friend.getByRole('link', { name: 'More by this player' }).click();
  await expect(friend.getByTestId('replays').getByRole('listitem')).toHaveCount(1);

  const html = await (await request.get(link)).text();
  expect(html).toMatch(/og:title" content="[^"]+ · \+31"/);
  const picture = await request.get(/og:image" content="(.*?)"/.exec(html)![1]!);
  expect(picture.headers()['content-type']).toBe('image/png');
  const png = await picture.body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test('a preview names another picture after a rename', async ({ request, productUrl }) => {
  const { id, client } = await share(productUrl, 'ddd');
  const pictureOf = async () =>
    /og:image" content="(.*?)"/.exec(await (await request.get(`/replay/${id}`)).text())![1]!;
  const before = await pictureOf();
  await client.api.player.rename.mutate({ name: 'Zoé & Co' });
  expect(await pictureOf()).not.toBe(before);
  expect((await request.get(await pictureOf())).ok()).toBe(true);
});

test('in landscape, with undos, one move lost the deal and later help is no caveat', async ({
  visitor,
  productUrl,
}) => {
  const client = await Client.enter(productUrl);
  // The same line before and after a restart, with a hint between them.
  const actions = ['du', LOST.line, 'u'.repeat(LOST.line.length), LOST.line].join('');
  const { id } = await client.api.replay.share.mutate({
    mode: 'hard',
    number: 3,
    actions,
    times: Array.from(actions, () => 0),
    helpedAt: LOST.line.length + 2,
  });
  const page = await visitor({ ...PHONE, viewport: { width: 667, height: 375 } });
  await page.goto(`${productUrl}/replay/${id}`);
  const [finding, lost] = [page.getByTestId('finding'), `Move ${LOST.losing + 1} lost the deal`];
  await expect(finding).toContainText(lost);
  await expect(page.getByTestId('caveats')).not.toContainText('solver');
  for (const part of ['column-7', 'stock', 'undo', 'graph']) {
    await expect(page.getByTestId(part)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole('slider')).toBeInViewport();
  await expect(page.getByTestId('column-7').locator('kbd')).toBeVisible();

  await page.getByRole('switch', { name: 'With undos' }).check();
  await expect(page.getByTestId('place')).toContainText(`Step ${LOST.losing + 3} of`);
  await expect(finding).toContainText(lost);
  await page.getByRole('slider').fill(String(2 + 2 * LOST.line.length + LOST.losing));
  await expect(finding).toContainText(`Move ${LOST.losing + 1}, on another try`);
  await expect(finding).not.toContainText('lost the deal');
});

test('a list tells players of one name apart', async ({ page, productUrl }) => {
  for (const actions of ['d', 'dd']) {
    const { client } = await share(productUrl, actions);
    await client.api.player.rename.mutate({ name: 'Namesake' });
  }
  await page.goto('/replays');
  const names = page.getByTestId('replays').getByRole('link', { name: /^Namesake/ });
  await expect(names).toHaveCount(2);
  expect(new Set(await names.allInnerTexts()).size).toBe(2);
});

test('keys step, play, switch to the whole attempt, and compare', async ({ page, productUrl }) => {
  const rival = await share(productUrl, LOST.line);
  const { id } = await share(productUrl, `dduu${DEAL.line}`);
  const table = new Table(page, DEAL);
  await page.goto(`/replay/${id}?move=4`);
  await table.expectLine(DEAL.line.slice(0, 3));
  await page.keyboard.press('ArrowLeft');
  await table.expectLine(DEAL.line.slice(0, 2));
  await page.keyboard.press('Home');
  await page.getByRole('switch', { name: 'With undos' }).press('Space');
  await page.getByRole('slider').fill('3');
  await table.expectLine('d');

  for (const speed of [1, 2]) await page.getByRole('button', { name: `Speed ${speed}×` }).click();
  await page.keyboard.press('Space');
  await expect(page.getByTestId('result')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();

  await button(page, 'Compare').click();
  await expect(page.getByRole('list', { name: 'Others on this deal' })).toBeVisible();
  await expectClean(page, 'choosing a line');
  await page.getByRole('button', { name: rival.client.player.name }).first().click();
  await expect(page.getByTestId('comparison')).toContainText(/This replay (was right|went ahead)/);
  await expect(page).toHaveURL(/move=\d+&vs=/);
  await page.goto(`/replay/${rival.id}?vs=perfect`);
  await expect(page.getByTestId('comparison')).toContainText(/The perfect line.? was right/);
  await expectClean(page, 'a comparison');
  await button(page, 'Watch the other line').click();
  await expect(page.getByRole('heading', { name: 'The other line' })).toBeVisible();
  await expect(page.getByText('Your own line')).toHaveCount(0);
});

test('on a small dark phone, in French, a finger scrubs and takes a lesson', async ({
  visitor,
  productUrl,
}) => {
  const { id } = await share(productUrl, LOST.line);
  const page = await visitor({
    ...PHONE,
    viewport: { width: 320, height: 568 },
    colorScheme: 'dark',
    locale: 'fr',
  });
  const table = new Table(page, DEAL);
  await page.goto(`${productUrl}/replay/${id}?move=1`);
  const graph = page.getByTestId('graph');
  const { width } = (await graph.boundingBox())!;
  await graph.tap({ position: { x: (width * LOST.losing) / LOST.line.length, y: 10 } });
  await table.expectLine(LOST.line.slice(0, LOST.losing));
  await expect(page.getByTestId('lead')).toContainText('Le meilleur jeu espère environ');
  await expect(page.getByTestId('finding')).toContainText('Une erreur');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectClean(page, 'a costly move');

  const better = await page.locator('[data-move]:has([data-mark=good])').getAttribute('data-move');
  await button(page, 'Coup suivant').tap();
  await button(page, 'Apprendre de ses erreurs').tap();
  await expect(page.getByTestId('stock')).toBeInViewport();
  while (!(await page.getByText(`Avant le coup ${LOST.losing + 1}`).isVisible())) {
    // It is one button, and two quick taps on one spot would be a double tap.
    await button(page, 'Voir la réponse').tap({ position: { x: 12, y: 20 } });
    await button(page, 'Suivant').tap();
  }
  await table.tap('d');
  await expect(page.getByTestId('lesson')).toContainText('Pas la pioche');
  await table.tap(better!);
  await expect(page.getByTestId('lesson')).toContainText('Le meilleur coup est');
  await expectClean(page, 'a lesson');
});

test('a replay downloads, and opens again by drop or paste', async ({ page, productUrl }) => {
  const { id } = await share(productUrl, LOST.line, 1);
  await page.goto(`/replay/${id}`);
  const downloading = page.waitForEvent('download');
  await button(page, 'Download').click();
  const text = await readFile(await (await downloading).path(), 'utf8');
  const times = Array.from(LOST.line, (_, index) => index + 1);
  expect(text).toBe(makeReplayFile({ ...DEAL, actions: LOST.line, times }));

  await page.goto('/replays');
  await expect(page.getByTestId('replays')).toBeVisible();
  const alert = page.getByRole('main').getByRole('alert');
  await transfer(page, 'paste', text.replace('Actions:', 'Actions: duu'));
  await expect(alert).toHaveText(/Move 3 .* is illegal: there is nothing to undo/);
  await transfer(page, 'drop', text.padEnd(1_000_001));
  await expect(alert).toContainText('over 1 MB');

  await transfer(page, 'drop', `\uFEFF${text.toUpperCase().replace(/.{30}|\n/g, '$&\r\n')}`);
  await expect(heading(page)).toHaveText('game.txt · +31');
  await page.reload();
  await expect(page.getByTestId('finding')).toContainText(`Move ${LOST.losing + 1} lost the deal`);
  await transfer(page, 'paste', makeReplayFile({ ...DEAL, actions: DEAL.line }));
  await expect(page.getByTestId('finding')).toContainText('A perfect line');
});

test('the story of a race shades the racer who went astray', async ({ page, productUrl }) => {
  const [host, guest] = [await Client.enter(productUrl), await Client.enter(productUrl)];
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  await guest.api.room.join.mutate({ code });
  const { raceId } = await host.api.room.start.mutate({ code });
  const { attempt, line } = await scoutRace(guest, code);
  await host.play((await host.api.room.get.query({ code })).attempt!, line);
  await guest.play(attempt, line);
  for (const client of [host, guest]) client.close();

  await page.goto(`/replays/race/${raceId!}`);
  const lanes = page.getByTestId('story').getByRole('listitem');
  await expect(lanes).toHaveText([/Cleared\. Never left a winning line/, /Cleared\. Spent 0:\d\d/]);
  await expect(lanes.first().getByTestId('lost')).toHaveCount(0);
  await expect(lanes.last().getByTestId('lost')).toHaveCount(1);
  await page.getByRole('slider').fill('0');
  await expect(lanes.first()).toContainText('35 cards left');
  await expectClean(page, 'a story');
  await page.setViewportSize({ width: 375, height: 300 });
  await lanes.last().getByTestId('lost').scrollIntoViewIfNeeded();
  await expect(page.getByRole('slider')).toBeInViewport();

  await host.api.account.delete.mutate({});
  await page.reload();
  await expect(lanes).toHaveText([/^1.*has been removed/, /^2.*Cleared/]);

  await become(page, guest);
  await page.goto(`/race/${code}`);
  await page.locator(`a[href="/replay/${attempt.id}"]`).click();
  await expect(page.getByRole('link', { name: /story of the race/i })).toBeVisible();
});
