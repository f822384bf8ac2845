import { expect, test } from 'vitest';

import { parseName } from './name';

test.each([
  'Zoé',
  '李小龍',
  'می\u200Cخواهم',
  '👩\u200D👩\u200D👧 ❤\uFE0F\u200D🔥',
  '<b>"x"</b>; --',
  'x'.repeat(24),
  '🦆'.repeat(24),
])('%s is kept as it is', (name) => {
  expect(parseName(name)).toEqual({ ok: true, value: name });
});

test('spacing and accents are stored in one form', () => {
  expect(parseName('  Zoe\u0301 \n\t Heron ')).toEqual({ ok: true, value: 'Zoé Heron' });
});

test.each([
  ['', 'name-blank'],
  [' \u00A0\t', 'name-blank'],
  ['\u0301\u0301', 'name-blank'],
  ['x'.repeat(25), 'name-too-long'],
  [`x${'\u0301'.repeat(500)}`, 'name-too-long'],
  ['a\u0000b', 'name-hidden-characters'],
  ['\u200B', 'name-hidden-characters'],
  ['\u3164', 'name-hidden-characters'],
  ['\u2800', 'name-hidden-characters'],
  ['Otter\u200D', 'name-hidden-characters'],
  ['Otter\u202Eevil', 'name-hidden-characters'],
  ['a\uD83Db', 'name-hidden-characters'],
])('%j is refused as %s', (name, code) => {
  expect(parseName(name)).toEqual({ ok: false, code });
});
