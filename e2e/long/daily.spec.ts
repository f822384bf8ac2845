import { expect, type Locator } from '@playwright/test';
import { isStuck, legalMoves, play, startPosition, unwrap } from '@under-par/engine';
import { Client, upToPlay } from '@under-par/server/testing';

import { PHONE } from '../support/fixtures';
import { test } from '../support/held-clock';
import { rival } from '../support/hole';
import { programFor } from '../support/race';
import { Table } from '../support/table';

test.use(PHONE);

test('pages that are left open say what is so through midnight and the close', async ({
  page,
  held,
}) => {
  const open = async (path: string) => {
    const tab = await page.context().newPage();
    await tab.goto(held.url + path);
    return tab;
  };
  await page.goto(`${held.url}/daily/2030-06-12/1`);
  await expect(page.getByTestId('best')).toBeAttached();
  const program = await programFor(page, held.url);
  await program.api.daily.sign.mutate({
    attemptId: (await program.api.daily.start.mutate({ hole: 1 })).id,
  });

  held.setTime('2030-06-13T23:59:59Z');
  await page.goto(`${held.url}/daily/2030-06-13/2`);
  await expect(page.getByTestId('best')).toBeAttached();
  const round = await open('/daily');
  await expect(round.getByRole('link', { name: 'Play (Hole 3)' })).toBeVisible();

  held.setTime('2030-06-14T00:29:59Z');
  await expect(page.getByText('This hole closes in 1 min')).toBeVisible();
  await expect(round.getByText('Not played · practice opens in 1 min')).toHaveCount(4);
  await expect(round.getByRole('link', { name: /^(Play \(|Practise)/ })).toHaveCount(0);
  const today = await open('/daily');
  await expect(today.getByText('Yours is 1 day long.')).toBeVisible();
  await expect(today.getByRole('link', { name: 'Resume hole 2' })).toHaveAttribute(
    'href',
    '/daily/2030-06-13/2',
  );
  await today.close();
  const unbegun = await open('/daily/2030-06-13/3');
  await expect(unbegun.getByText('it opens to everyone in 1 min')).toBeVisible();
  await expect(unbegun.getByRole('link', { name: 'Practise' })).toHaveCount(0);

  held.setTime('2030-06-14T00:30:00Z');
  await expect(page.getByText('The round closed before your first move')).toBeVisible();
  await expect(round.getByText('Not played', { exact: true })).toHaveCount(5);
  await unbegun.getByRole('link', { name: 'Practise' }).tap();
  await expect(unbegun.getByTestId('hint')).toBeVisible();
});

test('a player who is stuck goes on to the next hole', async ({ page, held }) => {
  const { game } = await rival(held.url, 5, 34);
  let stuck = startPosition(game.rules, game.deal);
  while (!isStuck(stuck)) stuck = unwrap(play(stuck, legalMoves(stuck).at(-1)!));
  await page.goto(`${held.url}/daily/2030-06-12/5`);
  const table = new Table(page, game);
  await table.expectLine('');
  await table.follow(stuck.line);
  await page.getByTestId('callout').getByRole('button', { name: 'Next hole' }).tap();
  await expect(page).toHaveURL(/2030-06-12\/1$/);
});

/** The cells that their text spills out of, or that the paper cuts off. */
const cutOff = (table: Locator) =>
  table.evaluate((element) => {
    const { right } = element.closest('.paper')!.getBoundingClientRect();
    return Array.from(element.querySelectorAll('th, td'))
      .filter(
        (cell) =>
          cell.scrollWidth > cell.clientWidth + 1 || cell.getBoundingClientRect().right > right + 1,
      )
      .map((cell) => cell.textContent);
  });

test('a board’s next page comes into view, and French in large text keeps every column', async ({
  page,
  visitor,
  held,
}) => {
  const { line } = await rival(held.url, 1, 20);
  for (let count = 0; count < 49; count++) {
    const client = await Client.enter(held.url);
    const attempt = await client.api.daily.start.mutate({ hole: 1 });
    if (count < 5) await client.play(attempt, upToPlay(line, count + 1));
    await client.api.daily.sign.mutate({ attemptId: attempt.id });
    client.close();
  }
  await page.goto(`${held.url}/leaderboard`);
  const first = page.getByTestId('board').getByRole('row').nth(2);
  await page.getByRole('button', { name: 'Next', exact: true }).tap();
  await expect(first).toHaveText(/^T7/);
  await expect(first).toBeInViewport();
  await page.getByRole('button', { name: 'Previous' }).tap();
  await expect(first).toHaveText(/^1/);
  await expect(first).toBeInViewport();

  const french = await visitor({ viewport: { width: 320, height: 568 }, locale: 'fr' });
  for (const path of ['/daily', '/leaderboard', '/leaderboard?hole=1']) {
    await french.goto(held.url + path);
    await expect(french.getByTestId('board')).toBeVisible();
    for (const size of ['100%', '200%']) {
      await french.evaluate((value) => (document.documentElement.style.fontSize = value), size);
      for (const table of await french.getByRole('table').all()) {
        expect(await cutOff(table), `${path} at ${size}`).toEqual([]);
      }
    }
  }
  await french.close();
});
