// What must hold on every page. A new route fails here until it has an example.
import { readdirSync } from 'node:fs';

import { expect, type Page } from '@playwright/test';

import { expectClean } from '../support/axe';
import { test } from '../support/fixtures';
import { scoutRace } from '../support/race';
import { become, playHole } from '../support/replay';

const ROUTES = readdirSync(new URL('../../apps/web/src/app', import.meta.url), { recursive: true })
  .map((path) => `/${String(path).replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('/page.tsx'))
  .map((path) => path.slice(0, -'/page.tsx'.length) || '/');

const DEAD_ENDS = ['/nowhere', '/play?level=x', '/race/NOSUCH'];

/** A player with something to show on every page, and an address for each route that has a parameter. */
async function examples(url: string) {
  const { client, id, day } = await playHole(url, 1, 'lost');
  const { code } = await client.api.room.create.mutate({ level: 'easy' });
  const { raceId } = await client.api.room.start.mutate({ code });
  const { attempt, line } = await scoutRace(client, code);
  await client.play(attempt, line);
  const challenge = await client.api.challenge.create.mutate({ level: 'easy' });
  client.close();
  const addresses: Record<string, string> = {
    '/challenge/[id]': `/challenge/${challenge.id}`,
    '/daily/[day]/[hole]': `/daily/${day}/2`,
    '/daily/[day]/[hole]/practice': `/daily/${day}/1/practice`,
    '/players/[id]': `/players/${client.player.id}`,
    '/race/[code]': `/race/${code}`,
    '/race/ghost/[id]': `/race/ghost/${id}`,
    '/replay/[id]': `/replay/${id}`,
    '/replays/forks/[day]/[hole]': `/replays/forks/${day}/1`,
    '/replays/race/[id]': `/replays/race/${raceId!}`,
  };
  return { client, addresses };
}

async function loaded(page: Page) {
  // The bar names the player once the page is alive. The last-resort pages have no bar.
  if (await page.getByRole('button', { name: 'Menu' }).isVisible())
    await expect(page.getByRole('banner')).toContainText('Votre compte');
  await expect(page.getByText('Chargement…')).toHaveCount(0);
  await expect(page.locator('[data-testid="pile"]:not(:has([data-card]))')).toHaveCount(0);
}

const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test('every page is clean to axe, and fits 320 px in French', async ({ visitor, productUrl }) => {
  test.slow();
  const { client, addresses } = await examples(productUrl);
  expect(ROUTES.filter((route) => route.includes('[')).sort()).toEqual(
    Object.keys(addresses).sort(),
  );
  const page = await visitor({ locale: 'fr-FR' });
  await become(page, client);

  for (const route of [...ROUTES, ...DEAD_ENDS]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(addresses[route] ?? route);
    await loaded(page);
    await expect.soft(page, route).toHaveTitle(/Under Par/);
    await expectClean(page, route);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectClean(page, `${route} on a phone`);
    expect.soft(await overflow(page), `${route} on a phone`).toBe(0);
  }
});
