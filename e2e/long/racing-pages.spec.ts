import { expect } from '@playwright/test';
import { BOT_STRENGTHS } from '@under-par/protocol';
import { Client, scout, upToPlay } from '@under-par/server/testing';

import { PHONE } from '../support/fixtures';
import { test } from '../support/held-clock';
import { lanes, programFor } from '../support/race';
import { Table } from '../support/table';

test.use(PHONE);

test('a watcher’s lanes are in order of place, and a racer’s have whole names', async ({
  page,
  visitor,
  held,
}) => {
  const host = await Client.enter(held.url);
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  for (let count = 0; count < 13; count++) {
    await host.api.room.addBot.mutate({ code, strength: BOT_STRENGTHS[count < 11 ? 0 : 1] });
  }
  await page.goto(`${held.url}/race/${code}`);
  await expect(page.getByTestId('members').getByRole('listitem')).toHaveCount(15);
  const last = await Client.enter(held.url);
  await last.api.player.rename.mutate({ name: 'Leader' });
  await last.api.room.join.mutate({ code });
  await host.api.room.start.mutate({ code });
  held.setTime('2030-06-12T12:00:05Z');
  const { attempt, line } = await scout(last, (await last.api.room.get.query({ code })).attempt!);
  await last.play(attempt, upToPlay(line, 20));

  const watcher = await visitor(PHONE);
  await watcher.goto(`${held.url}/race/${code}`);
  await expect(lanes(watcher)).toHaveCount(16);
  await expect(lanes(watcher).first()).toHaveText(/^1st.*Leader/);
  for (const tab of [page, watcher]) {
    await expect(lanes(tab).filter({ hasText: 'Leader' })).toBeVisible();
    const cut = await lanes(tab)
      .filter({ hasText: 'Bot' })
      .locator('bdi')
      .evaluateAll((names) =>
        names
          .filter((name) => name.clientWidth > 1 && name.scrollWidth > name.clientWidth)
          .map((name) => name.textContent),
      );
    expect(cut).toEqual([]);
  }
  await watcher.close();
  host.close();
  last.close();
});

test('a ghost race’s clock stops at the end', async ({ page, held }) => {
  await page.clock.install();
  await page.goto(`${held.url}/daily/2030-06-12/1`);
  await expect(page.getByTestId('best')).toBeAttached();
  const program = await programFor(page, held.url);
  const { attempt, deal, line } = await scout(
    program,
    await program.api.daily.start.mutate({ hole: 1 }),
  );
  await program.play(attempt, line);
  program.close();

  await page.goto(`${held.url}/race/ghost/${attempt.id}`);
  await page.getByRole('button', { name: 'Start practice' }).tap();
  await page.clock.fastForward('00:10');
  const table = new Table(page, { rules: attempt.rules, deal });
  await table.expectLine('');
  await table.type(line);
  const [, own] = /You: (\d+:\d\d)/.exec(await page.getByTestId('result').innerText())!;
  await page.clock.fastForward('01:00');
  await expect(page.getByRole('timer').filter({ visible: true })).toHaveText(own!);
  await expect(lanes(page)).toHaveText([/^2nd/, /^1st/]);
});

test('“Race bots” starts the race that is chosen beside it, against three bots', async ({
  page,
  held,
}) => {
  await page.goto(`${held.url}/race`, { waitUntil: 'networkidle' });
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByRole('radio', { name: 'Stroke play' }).check();
  await page.getByTestId('race-bots').tap();
  await expect(lanes(page).filter({ hasText: 'Bot' })).toHaveCount(3);
  const program = await programFor(page, held.url);
  expect(await program.api.room.get.query({ code: page.url().slice(-6) })).toMatchObject({
    level: 'hard',
    format: 'stroke',
  });
});

test('a winner who was deleted is named in words, in the results and in the club', async ({
  page,
  held,
}) => {
  const winner = await Client.enter(held.url);
  const { code } = await winner.api.room.create.mutate({ level: 'easy' });
  await page.goto(`${held.url}/race/${code}`);
  await expect(page.getByTestId('members').getByRole('listitem')).toHaveCount(2);
  await winner.api.room.start.mutate({ code });
  held.setTime('2030-06-12T12:00:05Z');
  const { attempt, line } = await scout(
    winner,
    (await winner.api.room.get.query({ code })).attempt!,
  );
  await winner.play(attempt, line);
  held.setTime('2030-06-12T12:06:00Z');
  await winner.api.room.get.query({ code });
  await winner.api.account.delete.mutate({});
  winner.close();

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Anonymous player.? wins/);
  await page.getByRole('button', { name: 'Club' }).tap();
  await expect(page.getByRole('link', { name: /Anonymous player.? won/ })).toBeVisible();
});
