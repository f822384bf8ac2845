// The Content-Security-Policy. Every other browser test also fails if a page breaks it.
import { expect } from '@playwright/test';

import { test } from './support/fixtures';
import { Table } from './support/table';

test('each page has a nonce of its own, on every script', async ({ request }) => {
  const nonces = new Set<string>();
  const paths = ['/', '/', '/daily', '/no-such-page', '/race/sw.js'];
  for (const path of paths) {
    const response = await request.get(path, { headers: { 'x-under-par-nonce': 'mine' } });
    const policy = response.headers()['content-security-policy']!;
    const scripts = /script-src 'nonce-(\S{24})' 'strict-dynamic' 'wasm-unsafe-eval';/.exec(policy);
    nonces.add(scripts![1]!);
    const tags = (await response.text()).match(/<script[^>]*>/g)!;
    expect(tags.filter((tag) => !tag.includes(`nonce="${scripts![1]!}"`))).toEqual([]);
  }
  expect(nonces.size).toBe(paths.length);
});

test("a kept page holds nothing of the visitor before, and a room's names no room", async ({
  request,
}) => {
  const read = async (path: string, headers: Record<string, string> = {}) => {
    const text = await (await request.get(path, { headers })).text();
    return text.replaceAll(/nonce="(.*?)"/.exec(text)![1]!, '');
  };
  const french = await read('/race/AAAAAA', { cookie: 'under-par.locale=fr; session=AAAAAA' });
  expect(french).toContain('<html lang="fr"');
  expect(french).not.toContain('AAAAAA');
  // Two renders would differ, because Next gives each a random id.
  expect(await read('/race/BBBBBB', { 'accept-language': 'fr' })).toBe(french);
  expect(await read('/race/AAAAAA')).toContain('<html lang="en"');
});

test('markup that gets into a page cannot run', async ({ browser, productUrl }) => {
  // Not the usual page, on which a breach fails the test.
  const page = await browser.newPage();
  await page.goto(`${productUrl}/how-to-play`);
  const breach = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        addEventListener('ran', () => resolve('it ran'));
        const markup = `<img src="data:," onerror="self.dispatchEvent(new Event('ran'))">`;
        document.body.insertAdjacentHTML('beforeend', markup);
      }),
  );
  await page.close();
  expect(breach).toBe('script-src-attr');
});

test('the solver may use WebAssembly, which it would otherwise do without in silence', async ({
  page,
}) => {
  await Table.open(page, 'easy', 1);
  await page.getByTestId('hint').click();
  await expect(page.locator('[data-hinted]')).toHaveCount(1);
  const tryToCompile = async () => {
    // The debugger's own call is exempt from the policy.
    await new Promise((resolve) => setTimeout(resolve));
    const empty = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
    const tries = [() => new WebAssembly.Module(empty), (): unknown => eval('0')];
    const results = await Promise.allSettled(tries.map((one) => Promise.resolve().then(one)));
    return results.map(({ status }) => status);
  };
  expect(await page.workers()[0]!.evaluate(tryToCompile)).toEqual(['fulfilled', 'rejected']);
});

test('no bad address is answered with a stack', async ({ request }) => {
  for (const path of [
    '/%zz',
    '/race/%00',
    '/replay/%C0/picture',
    '/daily/x/card/y',
    '/_next/image?url=x',
  ]) {
    const response = await request.get(path);
    expect(response.status(), path).toBeLessThan(500);
    expect(await response.text(), path).not.toMatch(/node_modules|\n +at /);
  }
});
