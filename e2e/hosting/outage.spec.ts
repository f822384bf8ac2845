// What players see while the database is away. bench/src/load/faults has the same under load.
import { expect } from '@playwright/test';
import { scout } from '@under-par/server/testing';

import { keepToOneDay } from '../support/day';
import { createRoom, programFor, scoutRace } from '../support/race';
import { Table } from '../support/table';
import { test } from './fixtures';

test('with PostgreSQL away a racer is reconnecting and solo play goes on, and then all resumes', async ({
  cluster,
  page,
  visitor,
  guest,
}) => {
  const { postgres, nodes } = cluster;
  const { code } = await createRoom(page);
  const rival = await guest(nodes[1]!);
  await rival.api.room.join.mutate({ code });
  await page.getByTestId('start-race').click();
  const { line, attempt, ...game } = await scoutRace(rival, code);
  const table = new Table(page, game);
  await table.expectLine('');
  // With the stock seen, no move has to wait for a card.
  await table.type('d'.repeat(16) + 'u'.repeat(16));
  const program = await programFor(page, nodes[0]!.url);
  const stored = async () => (await program.api.room.get.query({ code })).attempt;
  await expect.poll(stored).toMatchObject({ seq: 32 });

  const notice = page.getByText('Your moves are kept');
  await postgres.stop('immediate');
  const latecomer = await visitor();
  try {
    await table.type(line);
    await expect(notice).toContainText('Reconnecting');
    expect(await rival.act(attempt, 'd')).toMatchObject({ ok: false, code: 'server-error' });
    expect((await fetch(`${nodes[0]!.url}/healthz`)).status).toBe(503);

    await latecomer.goto('/');
    await expect(latecomer.locator('[data-card]')).toHaveCount(36);
    const solo = await Table.open(latecomer, 'hard', 2);
    await solo.type(solo.line);
    await expect(latecomer.getByTestId('result')).toContainText('Perfect!');
    await latecomer.goto(`/race/${code}`);
    await expect(latecomer.getByRole('main')).toContainText('Reconnecting');
  } finally {
    await postgres.start();
  }

  await expect.poll(stored).toMatchObject({ seq: 32 + line.length, line, final: true });
  await expect(notice).toBeHidden();
  await rival.play(attempt, line);
  const { seats } = await rival.api.room.get.query({ code });
  expect(seats.map(({ place }) => place)).toEqual([1, 2]);
  const members = async () => (await rival.api.room.get.query({ code })).members;
  await expect.poll(members).toHaveLength(3);
});

for (const reloads of [false, true]) {
  const how = reloads ? 'reloaded at the next' : 'left the table';
  test(`a hole cleared with PostgreSQL away is posted, though its player has ${how}`, async ({
    cluster,
    page,
    guest,
  }) => {
    const { postgres, nodes } = cluster;
    await keepToOneDay(nodes[0]!.url);
    const rival = await guest(nodes[1]!);
    const { attempt, deal, line } = await scout(
      rival,
      await rival.api.daily.start.mutate({ hole: 2 }),
    );
    const { day } = await rival.api.daily.round.query({});
    await page.goto(`/daily/${day}/2`);
    const table = new Table(page, { rules: attempt.rules, deal });
    await table.expectLine('');
    await table.type('d'.repeat(16) + 'u'.repeat(16));
    const program = await programFor(page, nodes[0]!.url);
    const stored = () => program.api.daily.start.mutate({ hole: 2 });
    await expect.poll(stored).toMatchObject({ seq: 32 });

    await postgres.stop('immediate');
    try {
      await table.type(line.slice(0, -1));
      await expect(page.getByTestId('notice')).toContainText('Reconnecting');
      await table.type(line.slice(-1));
      await page.getByRole('link', { name: 'Next hole' }).click();
      await expect(page).not.toHaveURL(/\/2$/);
      if (reloads) await page.reload();
    } finally {
      await postgres.start();
    }

    await expect(page.locator('[data-card]')).toHaveCount(36);
    await expect.poll(stored).toMatchObject({ line, final: true });
  });
}
