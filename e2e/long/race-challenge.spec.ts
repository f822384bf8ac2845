import { expect } from '@playwright/test';
import { Client, scout, upToPlay } from '@under-par/server/testing';

import { expectClean } from '../support/axe';
import { PHONE, test } from '../support/fixtures';
import { createRoom, lanes, programFor } from '../support/race';
import { Table } from '../support/table';

test('a friend races the ghost of a challenge, and then practises against its replay', async ({
  page,
  visitor,
}) => {
  const { code } = await createRoom(page);
  await page.goto('/race', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Set a challenge' }).click();
  await page.getByRole('button', { name: 'Start my attempt' }).click();
  await expect(page.locator('[data-card]')).toHaveCount(36);
  const id = page.url().replace(/.*\//, '');
  const program = await programFor(page, new URL(page.url()).origin);
  const { attempt } = await program.api.challenge.get.query({ id });
  const { line, deal, attempt: scouted } = await scout(program, attempt!);
  // A program plays it, because the friend must wait for the ghost as long as this takes.
  await program.play(scouted, line);
  program.close();
  const game = { rules: attempt!.rules, deal };
  await expect(page.getByRole('heading', { name: '1st of 1' })).toBeVisible();
  await page
    .getByRole('button', { name: /^Post to/ })
    .first()
    .click();
  await expect(page.getByRole('button', { name: /^Posted to/ })).toBeVisible();

  const friend = await visitor(PHONE);
  await friend.goto(`/race/${code}`);
  await friend.getByRole('button', { name: 'Club 1 challenge' }).tap();
  await friend.getByRole('link', { name: /Your turn/ }).tap();
  await expect(friend.getByTestId('places')).toBeVisible();
  await expect(friend.getByRole('link', { name: /^Replay of/ })).toHaveCount(0);
  await expectClean(friend, 'a challenge');
  await friend.getByRole('button', { name: 'Start my attempt' }).tap();
  await expect(lanes(friend).nth(1)).toContainText('Ghost');
  await expect(lanes(friend).nth(1)).toHaveAttribute('data-status', 'cleared', { timeout: 60_000 });
  const opening = upToPlay(line, 2);
  await new Table(friend).tap(opening);
  await new Table(friend, game).expectLine(opening);
  await friend.reload();
  await new Table(friend, game).expectLine(opening);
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

test('a challenge that expires while its page is open is refused in words', async ({
  page,
  productUrl,
}) => {
  const maker = await Client.enter(productUrl);
  const { id } = await maker.api.challenge.create.mutate({ level: 'easy' });
  // The server's own tests move its clock on a week. This is the answer that it then gives.
  const data = { code: 'CONFLICT', httpStatus: 409, refusal: 'challenge-expired' };
  await page.route('**/challenge.start', (route) =>
    route.fulfill({ status: 409, json: { error: { message: data.refusal, code: -32009, data } } }),
  );
  await page.goto(`/challenge/${id}`);
  await page.getByRole('button', { name: 'Start my attempt' }).click();
  await expect(page.getByText('That challenge has expired.')).toBeVisible();
});
