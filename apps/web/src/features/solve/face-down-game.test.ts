import { rankOf } from '@under-par/engine';
import { pysolDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { drawStep, firstSteps, positionAfter, startOfRun } from './face-down-game';

const { stock, ...open } = pysolDeal(2n);
const INPUT = { rules: 'classic', deal: { ...open, stock: [] }, hasSuits: true } as const;
const DRAWN = rankOf(stock[0]!);

test('steps are plays, and draws with their ranks', () => {
  const steps = `3${drawStep(DRAWN)}`;
  const position = positionAfter(INPUT, steps);
  expect([position.line, rankOf(position.pile.at(-1)!)]).toEqual(['3d', DRAWN]);
  expect([1, 0, -1].map((moves) => firstSteps(steps, moves))).toEqual(['3', '', '']);
  expect([position, positionAfter(INPUT, '3')].map((it) => startOfRun(it).line)).toEqual([
    '3d',
    '',
  ]);
});

test.each(['3d', '3dX', '39', '3?1'])('what cannot be played in %s is left out', (steps) => {
  expect(positionAfter(INPUT, steps).line).toBe('3');
});
