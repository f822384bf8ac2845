import { type Level, LEVELS, randomDeal, RULES_OF_LEVEL, startPosition } from '@under-par/engine';
import { expect, test } from 'vitest';

import { countDeadEnds } from './grader';
import { seededRandom } from './seeded-random';
import { solve } from './solution';
import { bruteForceDeadEnds } from './testing/brute-force';
import { game, scoreAfter } from './testing/games';
import { findVettedDeal, vet } from './vetting';

const IN_BAND: Record<Level, (deadEnds: number) => boolean> = {
  easy: (deadEnds) => deadEnds === 0,
  medium: (deadEnds) => deadEnds >= 1 && deadEnds <= 200,
  hard: (deadEnds) => deadEnds >= 1 && deadEnds <= 200,
  expert: (deadEnds) => deadEnds > 2000,
  diabolical: (deadEnds) => deadEnds > 2000,
};

test.each(LEVELS)('%s passes just the shuffles that are in its band and under par', (level) => {
  const rules = RULES_OF_LEVEL[level];
  const random = seededRandom([1904]);
  for (let passed = 0; passed < 4;) {
    const deal = randomDeal(random);
    const start = startPosition(rules, deal);
    const deadEnds = countDeadEnds(start, 2001);
    const { perfect, line } = solve(start);
    const passes = IN_BAND[level](deadEnds) && perfect <= -1;
    const proof = { level, rules, deal, perfect, line, deadEnds };
    expect(vet(level, deal)).toEqual(passes ? proof : undefined);
    if (passes) passed++;
  }
});

test('a deal that can be won only at par does not pass', () => {
  expect(vet('easy', game('wrap', '9H', '2C', '3S').deal)).toBeUndefined();
  expect(vet('easy', game('wrap', '9H', '2C 7C', '3S').deal)?.perfect).toBe(-1);
});

test.each(['easy', 'medium', 'hard'] as const)('a found %s deal stands up to checks', (level) => {
  const { rules, deal, perfect, line, deadEnds } = findVettedDeal(level, seededRandom([7]));
  const start = startPosition(rules, deal);
  expect(scoreAfter(start, line)).toBe(perfect);
  expect(bruteForceDeadEnds(start)).toBe(deadEnds);
});
