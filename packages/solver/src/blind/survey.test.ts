import { unwrap } from '@under-par/engine';
import { expect, test } from 'vitest';

import { dealsOf } from '../survey';
import { game } from '../testing/games';
import { playBlind, sampledDeal, summariseBlind } from './survey';

test('the blind player makes the same choice in every order, and averages the expected score', () => {
  // Either 5 can go first. The other, on top of a 9 or a jack, waits for the 4.
  const stocks = ['4S 8S QS', '4S QS 8S', '8S 4S QS', '8S QS 4S', 'QS 4S 8S', 'QS 8S 4S'];
  const games = stocks.map((stock) =>
    unwrap(playBlind(game('wrap', '6H', stock, '9C 5C', 'JD 5D'))),
  );
  const mean = games.reduce((sum, { blind }) => sum + blind, 0) / games.length;
  for (const { expected } of games) expect(expected).toBeCloseTo(mean, 2);
  expect(games.filter(({ blind, perfect }) => blind > perfect)).not.toEqual([]);
});

test('a longest run is taken even when it spends a card that is needed', () => {
  // Playing the 5 and 6 leaves the 3 with nothing to go on. Playing the 3 clears after the draw.
  const start = game('wrap', '4H', '6S', '6C 5C', '3D');
  expect(unwrap(playBlind(start))).toEqual({ expected: 0, perfect: 0, blind: 0, longestRun: 1 });
});

test('the deals are those of the survey of perfect scores', () => {
  const sample = { seed: 7, count: 600 };
  expect(sampledDeal(sample, 503)).toEqual([...dealsOf(sample, 1)][3]);
  expect(() => sampledDeal(sample, 600)).toThrow(RangeError);
});

test('the blind mean is of expected scores, and its clears are of real ones', () => {
  const survey = summariseBlind([
    { expected: -1, perfect: -3, blind: 2, longestRun: 4 },
    { expected: -3, perfect: -5, blind: 0, longestRun: 8 },
  ]);
  const near = (...numbers: number[]) => numbers.map((each): unknown => expect.closeTo(each, 3));
  expect(survey).toMatchObject({
    deals: 2,
    perfect: { mean: { value: -4 }, clears: { value: 1 } },
    blind: {
      mean: { value: -2, interval: near(-3.96, -0.04) },
      clears: { value: 0.5, interval: near(0.0945, 0.9055) },
    },
    longestRun: { mean: { value: 6 }, clears: { value: 0 } },
  });
});
