import { formatPlace } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { fieldOf, type Racer, shapeOf, ticksUpTo } from './story';

const racer = (name: string, place: number | null) => ({ playerId: name, name, place });

test('a racer whose replay is gone keeps their place, and a tie is marked as one', () => {
  const field = fieldOf({
    racers: [racer('Bo', 2), racer('Cy', 3), racer('Ed', null)] as Racer[],
    withdrawn: [racer('Al', 1), racer('Di', 3)],
  });
  expect(
    field.map(({ racer: { name }, placing }) => [name, placing && formatPlace(placing)]),
  ).toEqual([
    ['Al', '1'],
    ['Bo', '2'],
    ['Cy', 'T3'],
    ['Di', 'T3'],
    ['Ed', undefined],
  ]);
});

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
