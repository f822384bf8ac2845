import { createElement } from 'react';
import { afterEach, expect, test, vi } from 'vitest';

import { draw } from './draw';
import { loadFonts } from './fonts';
import { drawable, sceneOf } from './picture';

afterEach(() => vi.unstubAllGlobals());

/** The addresses that drawing a text asks for, beyond the renderer's own inlined code. */
async function requestsFor(text: string): Promise<string[]> {
  const requests: string[] = [];
  const realFetch = fetch;
  vi.stubGlobal('fetch', (url: string) => {
    if (url.startsWith('data:')) return realFetch(url);
    requests.push(url);
    return Promise.resolve(new Response(''));
  });
  const png = await draw(sceneOf(createElement('div', {}, text)), await loadFonts());
  expect(png.byteLength).toBeGreaterThan(1000);
  return requests;
}

test('all that is called drawable is drawn without asking anyone', async () => {
  const characters = Array.from({ length: 0x2300 }, (_, code) =>
    drawable(String.fromCharCode(code)),
  );
  expect(await requestsFor(characters.join(' '))).toEqual([]);
  expect(await requestsFor('ж')).not.toEqual([]);
});

test.each([
  ['Łucja Ödön', 'Łucja Ödön'],
  ['Zoe\u0308\u202F!', 'Zoë\xA0!'],
  ['Ace ⛳', undefined],
  ['山田', undefined],
])('%s is drawn as %s', (name, drawn) => {
  expect(drawable(name)).toBe(drawn);
});
