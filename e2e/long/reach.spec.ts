// Languages and link previews.
import { expect } from '@playwright/test';

import { test } from '../support/fixtures';
import { examples, ROUTES } from '../support/routes';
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

test('every page is in the sitemap with a title and a description, or is not to be indexed', async ({
  request,
  productUrl,
}) => {
  const text = async (path: string) => (await request.get(path)).text();
  expect(await text('/robots.txt')).toContain(`Sitemap: ${productUrl}/sitemap.xml`);
  const listed = Array.from(
    (await text('/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g),
    ([, url]) => url!.replace(productUrl, ''),
  );
  expect(ROUTES).toEqual(expect.arrayContaining(listed));
  const { addresses } = await examples(productUrl);
  // These are public, but there is no end to them.
  const UNCOUNTED = ['/replay/[id]', '/replays/forks/[day]/[hole]'];
  for (const route of ROUTES.filter((one) => !UNCOUNTED.includes(one))) {
    const head = (await text(addresses[route] ?? route)).split('</head>')[0]!;
    expect.soft(head.includes('content="noindex'), route).toBe(!listed.includes(route));
    if (listed.includes(route))
      expect
        .soft(head, route)
        .toMatch(/<title>.+<\/title><meta name="description" content=".{30,}?"/);
  }
});
