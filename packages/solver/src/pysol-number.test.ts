import { expect, test } from 'vitest';

import { parsePysolNumber } from './pysol-number';

test.each([
  ['24', 'pysol', 24n],
  ['ms24', 'pysol', 24n],
  [' #MS 24\n', 'pysol', 24n],
  ['ms31999', 'pysol', 31_999n],
  ['32000', 'pysol', 32_000n],
  ['ms32000', 'kpat', 32_000n],
  ['#ms40000', 'kpat', 40_000n],
  ['ms2147483647', 'kpat', 2_147_483_647n],
  ['#40,000', 'pysol', 40_000n],
  ['40\u202F000', 'pysol', 40_000n],
  ['#00000000000000040000', 'pysol', 40_000n],
  ['00000000-00000004-0000', 'pysol', 40_000n],
])('%j is %s deal %d', (text, program, number) => {
  expect(parsePysolNumber(text)).toEqual({ program, number });
});

test.each(['', 'ms', '0', 'ms0', '-1', '1.5', '1-9', '1,23', 'ms2147483648', '1'.repeat(21)])(
  '%j is no deal',
  (text) => expect(parsePysolNumber(text)).toBeUndefined(),
);
