import { RULES } from '@under-par/engine';
import { summarise, tallyBatch } from '@under-par/solver';
import { expect, test } from 'vitest';

import { blindSurveyOf, PUBLISHED, surveyOf } from './surveys';

test.each(RULES)('the %s survey has a million deals', (rules) => {
  expect(surveyOf(rules).deals).toBe(1_000_000);
});

test.each(RULES)('the %s survey agrees with a fresh sample', (rules) => {
  const fresh = summarise(tallyBatch(rules, { seed: 2, count: 500 }, 0));
  expect(Math.abs(fresh.share - surveyOf(rules).share)).toBeLessThan(3 * fresh.standardError);
});

test('classic agrees with the published share within three combined standard errors', () => {
  const { share, standardError } = surveyOf('classic');
  // The margin is taken to be that of a 95% interval, which is the stricter reading.
  const combined = Math.hypot(standardError, PUBLISHED.margin / 1.96);
  expect(Math.abs(share - PUBLISHED.share)).toBeLessThan(3 * combined);
});

test.each(RULES)(
  'the %s blind survey is of 200 ordinary shuffles, and ranks its players',
  (rules) => {
    const { deals, perfect, blind, longestRun } = blindSurveyOf(rules);
    expect(deals).toBe(200);
    const { share } = surveyOf(rules);
    const error = Math.sqrt((share * (1 - share)) / deals);
    expect(Math.abs(perfect.clears.value - share)).toBeLessThan(3 * error);
    expect(perfect.mean.interval[1]).toBeLessThan(blind.mean.interval[0]);
    expect(blind.mean.interval[1]).toBeLessThan(longestRun.mean.interval[0]);
  },
);
