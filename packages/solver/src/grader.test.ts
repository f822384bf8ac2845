import { RULES, startPosition } from '@under-par/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { countDeadEnds } from './grader';
import { pysolDeal } from './pysol';
import { bruteForceDeadEnds } from './testing/brute-force';
import { game, SEEDED, smallPosition } from './testing/games';

test('the count is that of a plain search, up to the limit', () => {
  fc.assert(
    fc.property(smallPosition, fc.integer({ min: 1, max: 20 }), (position, limit) => {
      const deadEnds = bruteForceDeadEnds(position);
      expect(countDeadEnds(position, Infinity)).toBe(deadEnds);
      expect(countDeadEnds(position, limit)).toBe(Math.min(deadEnds, limit));
    }),
    SEEDED,
  );
});

test('the longest run is tried first', () => {
  // Starting with the four, on the left, would strand the other cards.
  expect(countDeadEnds(game('classic', '5H', '', '4S', '5D 6D'), Infinity)).toBe(0);
});

test('a rank with nothing to follow is one dead end, however much could still be played', () => {
  const position = game('classic', '5H', '5C 5S', 'KS', '4S', '6S', '4D');
  expect(countDeadEnds(position, Infinity)).toBe(1);
});

test('the counts that numbered deals depend on never change', () => {
  const counts = RULES.map((rules) =>
    Array.from({ length: 12 }, (_, index) =>
      countDeadEnds(startPosition(rules, pysolDeal(BigInt(index + 1))), 2001),
    ).join(' '),
  );
  expect(counts).toMatchInlineSnapshot(`
    [
      "2001 38 2001 0 955 0 616 2001 884 1641 2001 249",
      "2001 2001 2001 0 2001 2001 2001 2001 2001 2001 2001 2001",
      "2001 2001 2001 2001 2001 2001 2001 2001 2001 2001 2001 2001",
    ]
  `);
});
