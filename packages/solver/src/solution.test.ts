import { DECK, PAR, RULES, startPosition, SUITS } from '@under-par/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { pysolDeal } from './pysol';
import { canReach, solve } from './solution';
import { bruteForceScore } from './testing/brute-force';
import { after, game, scoreAfter, SEEDED, smallPosition } from './testing/games';

test('the perfect score is that of a brute-force search, and the line reaches it', () => {
  const kinds = new Set<string>();
  fc.assert(
    fc.property(smallPosition, (position) => {
      const { perfect, winnable, line } = solve(position);
      expect(perfect).toBe(bruteForceScore(position));
      expect(winnable).toBe(perfect <= PAR);
      expect(scoreAfter(position, line)).toBe(perfect);
      expect(line).not.toMatch(/d$/);
      kinds.add(`${position.rules} ${winnable} ${position.line === ''}`);
    }),
    { ...SEEDED, numRuns: 500 },
  );
  // Each rule set was met both won and lost, both at the start and in mid-game.
  expect(kinds.size).toBe(RULES.length * 2 * 2);
});

test('a goal can be reached exactly when it is no lower than the perfect score', () => {
  fc.assert(
    fc.property(smallPosition, fc.integer({ min: -3, max: 3 }), (position, offset) => {
      expect(canReach(position, solve(position).perfect + offset)).toBe(offset >= 0);
    }),
    SEEDED,
  );
});

test.each(RULES)('under %s, a full deal keeps its perfect score all along its line', (rules) => {
  for (let number = 1n; number <= 10n; number++) {
    const start = startPosition(rules, pysolDeal(number));
    const { perfect, line } = solve(start);
    expect(scoreAfter(start, line)).toBe(perfect);
    for (let length = 5; length < line.length; length += 5) {
      expect(solve(after(start, line.slice(0, length))).perfect).toBe(perfect);
    }
  }
});

test.each([
  ['wrap', { perfect: -1, winnable: true, line: '1111' }],
  ['classic', { perfect: 1, winnable: false, line: '111' }],
  ['dead-king', { perfect: 3, winnable: false, line: '1' }],
] as const)('what goes on a king follows the %s rules', (rules, solution) => {
  expect(solve(game(rules, 'QH', '7C', 'AS KD QS KS'))).toEqual(solution);
});

test('a card that fits is left alone when it is needed later', () => {
  expect(solve(game('classic', '5H', '8C', '6S', '5D 7D')).line).toBe('d212');
});

test('an empty pile takes any card', () => {
  expect(solve(game('dead-king', '-', '', 'KS', 'QD')).line).toBe('21');
});

test('a win on the last card of the stock is par, not minus zero', () => {
  expect(solve(game('classic', '9H', '2C', '3S')).perfect).toBe(0);
});

test('a cleared or stuck position has its own score and no line', () => {
  const cleared = after(game('classic', '2H', '9C 9D', '3S'), '1');
  expect(solve(cleared)).toEqual({ perfect: -2, winnable: true, line: '' });
  const stuck = game('classic', '2H', '', '3S 9C');
  expect(solve(stuck)).toEqual({ perfect: 2, winnable: false, line: '' });
});

test('a deal whose runs can be played in countless orders is solved', () => {
  const climb = (ranks: string, suit: string) => ranks.replace(/./g, `$&${suit} `);
  const low = SUITS.map((suit) => climb('5432A', suit));
  const high = SUITS.slice(1).map((suit) => climb('6789T', suit));
  const start = game('classic', '-', '', ...low, ...high);
  const { perfect, line } = solve(start);
  expect(scoreAfter(start, line)).toBe(perfect);
  expect(perfect).toBe(bruteForceScore(start));
});

test('a column that is too tall for the tables is a bug, not a wrong answer', () => {
  const deal = { columns: [DECK.slice(0, 6)], pile: undefined, stock: [] };
  expect(() => solve(startPosition('wrap', deal))).toThrow(RangeError);
});
