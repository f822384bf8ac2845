// Languages and link previews.
import { expect } from '@playwright/test';

import { test } from '../support/fixtures';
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
