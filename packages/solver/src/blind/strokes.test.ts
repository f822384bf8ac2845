import { DRAW, legalMoves, scoreOf, startPosition, unwrap } from '@under-par/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { pysolDeal } from '../pysol';
import { solve } from '../solution';
import { after, game, scoreAfter, SEEDED, smallPosition } from '../testing/games';
import { solveBlind } from './solution';
import { countStrokes } from './strokes';

/** A small game played at random, perhaps not to its end, by a player who may look ahead. */
const played = fc
  .tuple(smallPosition, fc.array(fc.tuple(fc.nat(), fc.nat(8)), { maxLength: 25, size: 'max' }))
  .map(([start, choices]) => {
    let end = start;
    const seen: number[] = [];
    for (const [choice, peek] of choices) {
      const moves = legalMoves(end);
      const move = moves[choice % moves.length];
      if (!move) break;
      const most = Math.max(seen.at(-1) ?? 0, end.drawn + (peek === 8 ? 2 : 0));
      seen.push(Math.min(most, start.deal.stock.length));
      end = after(end, move);
    }
    return { start, line: end.line.slice(start.line.length), seen };
  });

test('a needless draw loses strokes, and the card that it turns up is luck', () => {
  // Playing the 5 at once scores -2. After a draw it is -1 if the 6 comes first, and else 0.
  expect(unwrap(countStrokes(game('wrap', '4H', '6S KS', '5C'), 'd1'))).toMatchObject({
    from: 0,
    expected: -2,
    lost: 1.5,
    luck: -0.5,
    stopping: 0,
    moves: [
      { move: 'd', best: '1', lost: 1.5, luck: -0.5 },
      { move: '1', best: '1', lost: 0, luck: 0 },
    ],
  });
});

test('a line that stops early is charged for it', () => {
  expect(unwrap(countStrokes(game('wrap', '4H', '6S KS', '5C'), ''))).toEqual({
    from: 0,
    expected: -2,
    lost: 3,
    luck: 0,
    stopping: 3,
    moves: [],
  });
});

test.each(['webassembly', 'typescript'] as const)(
  'in %s, score = expected + lost + luck, and each move is judged as if solved alone',
  (backend) => {
    const property = fc.property(played, ({ start, line, seen }) => {
      const strokes = unwrap(countStrokes(start, line, { seen, backend }));
      expect(strokes.expected + strokes.lost + strokes.luck).toBeCloseTo(
        scoreAfter(start, line),
        9,
      );
      expect(strokes.stopping).toBeGreaterThanOrEqual(0);
      expect(strokes.moves.map(({ move }) => move).join('')).toBe(line);
      for (const [index, { move, moves, lost, luck }] of strokes.moves.entries()) {
        const position = after(start, line.slice(0, index));
        expect(moves).toEqual(unwrap(solveBlind(position, seen[index] ?? 0, { backend })).moves);
        expect(lost).toBeGreaterThanOrEqual(0);
        if (move !== DRAW && seen[index] === seen[index + 1]) expect(luck).toBe(0);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 20 });
  },
);

test('it works back from the last move exactly as far as the budget goes', () => {
  const start = startPosition('wrap', pysolDeal(1n));
  const { line } = solve(start);
  const budget = { states: 500_000 };
  const { from, expected, lost, luck, moves } = unwrap(countStrokes(start, line, { budget }));
  const solvedAfter = (count: number) =>
    solveBlind(after(start, line.slice(0, count)), 0, { budget });
  expect(moves).toHaveLength(line.length - from);
  expect(unwrap(solvedAfter(from)).expected).toBe(expected);
  expect(solvedAfter(from - 1)).toMatchObject({ code: 'over-budget' });
  expect(expected + lost + luck).toBeCloseTo(scoreOf(after(start, line)), 9);
});

test('a budget that not even the last position fits is refused', () => {
  const start = game('wrap', '4H', '6S KS', '5C');
  expect(countStrokes(start, 'd', { budget: { states: 1 } })).toMatchObject({
    code: 'over-budget',
  });
});
