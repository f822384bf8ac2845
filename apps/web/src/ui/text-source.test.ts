import { expect, test } from 'vitest';

import { readText } from './text-source';

test('a file may be UTF-16, and neither it nor a text may be over the limit', async () => {
  const file = new Blob([Buffer.from('\uFEFF10♥', 'utf16le')]);
  expect(await readText(file, 8)).toEqual({ ok: true, value: '10♥' });
  expect(await readText(file, 7)).toMatchObject({ code: 'too-large' });
  expect(await readText('10♥', 2)).toMatchObject({ code: 'too-large' });
});
