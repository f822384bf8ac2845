import { expect, test } from 'vitest';

import { readAlike } from './likeness';

test.each([
  ['Willow', 'WiIlow'],
  ['Willow', 'Wi11ow'],
  ['Willow', 'WILLOW'],
  ['willow', 'WiIl0w'],
  ['Mara', 'M\u0430r\u0430'],
  ['Sam', '\u0405\u0410\u041C'],
  ['Otto', '\u039Ftt\u03BF'],
  ['Fern', 'Fem'],
  ['Heron', '𝐇𝐞𝐫𝐨𝐧'],
  ['Zoé B.', 'zoe b'],
  ['Zoé', 'Zo\u0450'],
  ['力', 'カ'],
])('%s reads like %s', (one, other) => {
  expect([readAlike(one, other), readAlike(other, one)]).toEqual([true, true]);
});

test.each([
  ['Willow', 'Wallow'],
  ['Mila', 'Mlia'],
  ['李明', '李朋'],
  ['🦆', '🦢'],
  ['Otter 2', 'Otter 3'],
])('%s does not read like %s', (one, other) => {
  expect(readAlike(one, other)).toBe(false);
});
