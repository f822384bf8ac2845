import { expect } from '@playwright/test';
import { numberedDeal } from '@under-par/solver';

import { examples, ROUTES } from '../support/routes';
import { test } from './fixtures';
import { testId } from './tab';

test.use({ blockCookies: true });

test('with cookies blocked, solo plays and the language holds from page to page', async ({
  tab,
}) => {
  const game = numberedDeal('hard', 2);
  await tab.open('/play?level=hard&deal=2');
  await tab.expectLine(game, '');
  await tab.play(game, 'dd');
  await tab.press('Menu');
  await tab.press('Français');
  await tab.expectText(testId('undo'), 'Annuler');
  expect(await tab.run(() => document.cookie)).toBe('');

  await tab.press('Fermer');
  await tab.press('Apprendre');
  await tab.expectText('main', 'Les règles');
  await tab.press('Jouer');
  await tab.expectLine(game, 'dd');
  await tab.open('/how-to-play');
  await tab.expectText('main', 'Les règles');
});

test('with cookies blocked, every page comes to rest', async ({ tab, productUrl }) => {
  test.slow();
  const { addresses } = await examples(productUrl);
  for (const route of ROUTES) {
    await tab.open(addresses[route] ?? route);
    // Each shows once the page is alive, and has heard from the server. A projector has no bar.
    if (route.endsWith('/screen')) await tab.expectText('main', '1 player');
    else await tab.expectText('header', 'Sign in');
    await tab.expect(() => document.body.innerText).not.toMatch(/Loading…|Something went wrong/);
  }
});
