import { expect, test } from 'vitest';

import { roundedTotals } from './totals';

test('the sentence’s figures add up to the score, though each is rounded', () => {
  expect(roundedTotals({ expected: -2.04, lost: 3.14, luck: 0.9 })).toEqual({
    expected: -2,
    lost: 3.1,
    luck: 0.9,
  });
  expect(roundedTotals({ expected: 0.34, lost: 0.33, luck: 0.33 }).luck).toBe(0.4);
});

test('a figure reads the same whether it came from the server’s hundredths or from the solver', () => {
  const shown = (expected: number) => roundedTotals({ expected, lost: 0, luck: 0 }).expected;
  expect([shown(-2.153), shown(2.147)]).toEqual([shown(-2.15), shown(2.15)]);
});
