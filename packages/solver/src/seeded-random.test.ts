import { expect, test } from 'vitest';

import { seededRandom } from './seeded-random';

test('a bound that does not divide 2^32 does not favour low results', () => {
  // A bare remainder would put half of the results in the lowest third.
  const random = seededRandom([1904]);
  const results = Array.from({ length: 3000 }, () => random(3 * 2 ** 30));
  expect(results.filter((result) => result < 2 ** 30).length / 3000).toBeCloseTo(1 / 3, 1);
});
