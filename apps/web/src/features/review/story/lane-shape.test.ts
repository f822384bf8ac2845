import { expect, test } from 'vitest';

import { shapeOf, ticksUpTo } from './lane-shape';

test('a lane is shaded for each stretch on a lost line, up to the racer’s end', () => {
  const moments = (
    [
      [0, 35, false],
      [10, 34, true],
      [20, 33, true],
      [30, 35, false],
      [50, 34, true],
    ] as const
  ).map(([timeMs, left, lost], step) => ({ timeMs, left, lost, step }));
  expect(shapeOf(moments, 90)).toEqual({
    path: 'M0 0H0V0H10V1H20V2H30V0H50V1H90',
    lost: [
      { from: 10, to: 30 },
      { from: 50, to: 90 },
    ],
    lostMs: 60,
  });
});

test('the axis has a handful of round times', () => {
  expect(ticksUpTo(47_000)).toEqual([0, 10_000, 20_000, 30_000, 40_000]);
  expect(ticksUpTo(3_600_000)).toHaveLength(5);
});
