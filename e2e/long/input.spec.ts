import { expect } from '@playwright/test';
import { Client } from '@under-par/server/testing';

import { finger } from '../support/finger';
import { PHONE, test } from '../support/fixtures';
import { createRoom, programFor, scoutRace } from '../support/race';
import { centreOf } from '../support/table';

test('what takes the place of Undo as a race ends takes none of its taps', async ({
  visitor,
  productUrl,
}) => {
  const page = await visitor(PHONE);
  const { code, link } = await createRoom(page);
  const [rival, own] = [await Client.enter(productUrl), await programFor(page, productUrl)];
  await rival.api.room.join.mutate({ code });
  await page.getByTestId('start-race').tap();
  await scoutRace(rival, code);
  await expect(page.locator('[data-card]')).toHaveCount(36);

  const { touch, again } = await finger(page);
  const undo = await centreOf(page.getByTestId('undo'));
  await touch([undo]);
  for (const client of [rival, own]) {
    const { attempt } = await client.api.room.get.query({ code });
    await client.api.attempt.resign.mutate({ attemptId: attempt!.id });
  }
  const rematch = page.getByTestId('ready');
  await expect(rematch).toHaveText('Rematch');
  const sent: string[] = [];
  page.on('request', (request) => {
    sent.push(...(/room\.(ready|leave|start)\b/.exec(request.url())?.slice(0, 1) ?? []));
  });
  for (let count = 0; count < 20; count++) await again(undo);

  const spot = await centreOf(rematch);
  await touch([spot]);
  await expect(rematch).not.toHaveText('Rematch');
  await again(spot);
  const { members, phase } = await rival.api.room.get.query({ code });
  expect([phase, members.filter(({ ready }) => ready).length]).toEqual(['finished', 1]);
  expect(sent).toEqual(['room.ready']);
  await expect(page).toHaveURL(link);
  for (const client of [rival, own]) client.close();
});

test('an earlier gesture starts the sound for a countdown, as Safari needs', async ({
  page,
  productUrl,
}) => {
  await page.addInitScript(() => {
    // Only a context that is made within a gesture ever sounds.
    const sounding = new WeakSet();
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else names the event under way
        if (window.event?.isTrusted) sounding.add(this);
      }
    };
    OscillatorNode.prototype.start = function (this: OscillatorNode) {
      if (sounding.has(this.context)) document.documentElement.dataset.heard = '';
    };
    OscillatorNode.prototype.stop = () => undefined;
  });
  const host = await Client.enter(productUrl);
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  await page.goto(`/race/${code}`);
  await page.getByTestId('ready').click();
  await host.api.room.start.mutate({ code });
  await expect(page.locator('html')).toHaveAttribute('data-heard');
  host.close();
});
