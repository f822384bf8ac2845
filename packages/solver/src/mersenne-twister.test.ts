import { expect, test } from 'vitest';

import { mersenneTwister } from './mersenne-twister';

test('the words are those of Python, also once the state has been used up', () => {
  const words = Array.from({ length: 2000 }, mersenneTwister([0x123, 0x234, 0x345, 0x456]));
  expect([0, 623, 624, 1999].map((index) => words[index])).toEqual([
    1067595299, 144400272, 3768408841, 3099126062,
  ]);
});
