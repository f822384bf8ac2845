// Languages, link previews, and play with no network.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

import { expect, type Page } from '@playwright/test';
import { numberedDeal } from '@under-par/solver';

import { test } from '../support/fixtures';
import { lostLine } from '../support/replay';
import { Table } from '../support/table';

test('the language comes from the browser, and can be switched without losing the game', async ({
  visitor,
}) => {
  const page = await visitor({ locale: 'fr-CA' });
  const table = await Table.open(page, 'hard', 2);
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(page).toHaveTitle('Jouer au solitaire Golf · Under Par');
  await expect(page.locator('[data-card="QS"]')).toHaveText('D');
  await table.type('dd');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(page.getByTestId('undo')).toHaveText('Undo');
  await table.expectLine('dd');
  await page.goto('/how-to-play');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play');
});

test('every page has its own title, description and preview', async ({ request, productUrl }) => {
  const paths = [
    '/',
    '/play',
    '/play?level=hard&deal=2',
    '/race',
    '/race/CCCCCC',
    '/how-to-play',
    '/replays',
    '/review',
  ];
  const titles = new Set<string>();
  for (const path of paths) {
    const head = (await (await request.get(path)).text()).split('</head>')[0]!;
    expect(head).toMatch(/<title>.*Under Par.*<\/title><meta name="description" content=".{40,}?"/);
    expect(head).toContain(`<meta property="og:image" content="${productUrl}/preview.jpg"`);
    titles.add(/og:title" content="(.*?)"/.exec(head)![1]!);
  }
  expect(titles.size).toBe(paths.length);
  const { icons } = (await (await request.get('/manifest.webmanifest')).json()) as {
    icons: { src: string }[];
  };
  for (const src of ['/preview.jpg', '/icon.svg', ...icons.map((icon) => icon.src)]) {
    expect((await request.get(src)).headers()['content-type']).toMatch(/^image\//);
  }
});

/** A way to the product that can be cut, and that can make its service worker a later release's. */
async function network(productUrl: string) {
  const state = { up: true, release: '' };
  const server = createServer((request, response) => {
    if (!state.up) {
      request.destroy();
      return;
    }
    const { cookie = '', 'accept-language': language = '' } = request.headers;
    void fetch(productUrl + request.url!, {
      headers: { cookie, 'accept-language': language },
    }).then(async (answer) => {
      const body = Buffer.from(await answer.arrayBuffer());
      response.writeHead(answer.status, {
        'content-type': answer.headers.get('content-type')!,
        'content-security-policy': answer.headers.get('content-security-policy')!,
        'cache-control': 'no-store',
      });
      const text = body.toString();
      if (request.url === '/sw.js') response.end(text.replace(/\bid:"/, `id:"${state.release}`));
      else if (text.startsWith('<!DOCTYPE'))
        response.end(text.replace('<html', `<html data-release="${state.release}"`));
      else response.end(body);
    });
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  });
}

const stored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit, solo play with hints works offline', async ({ visitor, productUrl }) => {
  const net = await network(productUrl);
  const page = await visitor({ baseURL: net.url, serviceWorkers: 'allow' });
  await page.goto('/');
  await stored(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  net.up = false;

  const table = await Table.open(page, 'diabolical', 8);
  await page.getByTestId('hint').click();
  await expect(page.locator('[data-hinted]')).toHaveCount(1);
  await table.type(table.line);
  await page.getByRole('button', { name: 'Next deal' }).click();
  await expect(page).toHaveURL(/level=diabolical&deal=(?!8$)\d+$/);
  const number = Number(new URL(page.url()).searchParams.get('deal'));
  await new Table(page, numberedDeal('diabolical', number)).expectLine('');

  await page.getByRole('link', { name: 'Race' }).click();
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
  await page.getByRole('link', { name: 'How to play' }).click();
  await expect(page.getByRole('heading', { name: 'The rules' })).toBeVisible();
  await page.context().addCookies([{ name: 'under-par.locale', value: 'fr', url: net.url }]);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Les règles' })).toBeVisible();
});

test('offline, a solo game is reviewed without being shared', async ({ visitor, productUrl }) => {
  const net = await network(productUrl);
  const page = await visitor({ baseURL: net.url, serviceWorkers: 'allow' });
  const table = await Table.open(page, 'hard', 3);
  await stored(page);
  net.up = false;

  const { line, losing } = lostLine(table.game!);
  await table.type(line);
  await table.menu('Review');
  await page.getByRole('button', { name: `Move ${losing + 1} lost the deal` }).click();
  await expect(page.getByTestId('finding')).toContainText('by estimate');
  await page.getByRole('link', { name: 'Back to my game' }).click();
  await table.expectLine(line);

  await table.menu('Share');
  await page.getByRole('button', { name: 'Make a link' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('server');
});

test('a new release reaches an open app, and the game goes on', async ({ visitor, productUrl }) => {
  const net = await network(productUrl);
  const page = await visitor({ baseURL: net.url, serviceWorkers: 'allow' });
  const table = await Table.open(page, 'hard', 2);
  await stored(page);
  await table.type('ddd');
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  net.release = 'next';
  const replaced = page.evaluate(
    () =>
      new Promise((resolve) =>
        navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true)),
      ),
  );
  await setHidden(false);
  await replaced;
  await expect(page.locator('html')).toHaveAttribute('data-release', '');

  net.up = false;
  await setHidden(true);
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await table.expectLine('ddd');
});
