import { expect } from '@playwright/test';
import { PROTOCOL_VERSION } from '@under-par/protocol';

import { expectClean } from '../support/axe';
import { test } from '../support/held-clock';
import { rival } from '../support/hole';
import { programFor } from '../support/race';
import { Table } from '../support/table';

test('a page from before an update offers a reload, which loses no move', async ({
  page,
  held,
}) => {
  // While it is old, the page greets the server as one of the release before would.
  let isOld = true;
  await page.routeWebSocket(/socket\.io/, (link) => {
    const server = link.connectToServer();
    const [now, before] = [PROTOCOL_VERSION, PROTOCOL_VERSION - 1].map((n) => `"protocol":${n}`);
    link.onMessage((sent) => server.send(isOld ? String(sent).replace(now!, before!) : sent));
  });
  const reload = page.getByTestId('banner').getByRole('button', { name: 'Reload' });

  const { game } = await rival(held.url, 1, 30);
  await page.goto(`${held.url}/daily/2030-06-12/1`);
  await expect(page.getByTestId('notice')).toContainText('Under Par has been updated');
  await expectClean(page, 'an outdated page');
  const table = new Table(page, game);
  await table.type('d');
  await expect(page.getByTestId('stock')).toContainText('…');
  isOld = false;
  await reload.click();
  await table.expectLine('d');
  await expect(reload).toHaveCount(0);

  isOld = true;
  const program = await programFor(page, held.url);
  const { id } = await program.api.challenge.create.mutate({ level: 'easy' });
  await program.api.challenge.start.mutate({ id });
  await page.goto(`${held.url}/challenge/${id}`);
  await expect(reload).toBeVisible();

  const { code } = await program.api.room.create.mutate({ level: 'easy' });
  await page.goto(`${held.url}/race/${code}`);
  await expect(reload).toBeVisible();
});
