import { expect, test } from 'vitest';

import { kpatDeal } from './kpat';
import { pysolDeal } from './pysol';
import { MAX_KPAT_NUMBER } from './pysol-number';

test('KPat and PySolFC share their deals up to 32000, and no further', () => {
  expect(kpatDeal(32_000n)).toEqual(pysolDeal(32_000n));
  expect(kpatDeal(32_001n)).not.toEqual(pysolDeal(32_001n));
});

test('the highest number follows the same generator', () => {
  // (2147483647 * 214013 + 2531011) mod 2^32 is 0x80235AC6, and 0x23 is the place of 9S.
  expect(kpatDeal(MAX_KPAT_NUMBER).columns[0]?.[0]).toBe('9S');
});

test.each([0n, MAX_KPAT_NUMBER + 1n])('%s is out of range', (number) => {
  expect(() => kpatDeal(number)).toThrow(RangeError);
});
