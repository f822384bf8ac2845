import fc from 'fast-check';
import { expect, test } from 'vitest';

import { toBins } from './field-chart';

test('every player is in one bin, however wide the field', () => {
  const bar = fc.record({
    score: fc.integer({ min: -400, max: 875 }),
    count: fc.integer({ min: 1, max: 99 }),
  });
  const players = (bars: readonly { count: number }[]) =>
    bars.reduce((sum, { count }) => sum + count, 0);
  fc.assert(
    fc.property(fc.array(bar), (bars) => {
      expect(players(toBins(bars))).toBe(players(bars));
      expect(toBins(bars).length).toBeLessThanOrEqual(36);
    }),
    { seed: 1 },
  );
});
