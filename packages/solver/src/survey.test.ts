import { makeBoard } from '@under-par/engine';
import { expect, test } from 'vitest';

import { pysolDeal } from './pysol';
import { batchCount, dealsOf, summarise, tallyBatch } from './survey';

test('a summary has the share, its Wilson interval and a histogram with no gaps', () => {
  const survey = summarise(
    new Map([
      [2, 60],
      [-1, 10],
      [0, 30],
    ]),
  );
  expect(survey).toEqual({
    deals: 100,
    winnable: 40,
    share: 0.4,
    standardError: expect.closeTo(0.04899, 5),
    interval: [expect.closeTo(0.3094, 4), expect.closeTo(0.498, 4)],
    meanPerfect: 1.1,
    histogram: [10, 30, 0, 60].map((deals, index) => ({ perfect: index - 1, deals })),
  });
});

test('the interval stays between 0 and 1', () => {
  expect(summarise(new Map([[3, 10]])).interval).toEqual([0, expect.closeTo(0.2775, 4)]);
  expect(summarise(new Map([[0, 10]])).interval).toEqual([expect.closeTo(0.7225, 4), 1]);
});

test('the batches of a sample hold each of its deals once', () => {
  const all = (sample: Parameters<typeof dealsOf>[0]) =>
    Array.from({ length: batchCount(sample) }, (_, batch) => [...dealsOf(sample, batch)]).flat();
  expect(new Set(all({ seed: 1, count: 1001 }).map(makeBoard)).size).toBe(1001);
  expect(all({ firstPysol: 5n, count: 502 }).slice(-2)).toEqual([505n, 506n].map(pysolDeal));
});

test('the shuffles behind the published figures never change', () => {
  const survey = summarise(tallyBatch('classic', { seed: 1, count: 1_000_000 }, 0));
  expect([survey.deals, survey.winnable, survey.meanPerfect]).toMatchInlineSnapshot(`
    [
      500,
      229,
      0.378,
    ]
  `);
});
