import { LEVELS, legalMoves, PAR, scoreOf, startPosition } from '@under-par/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { hint, lastWinnable } from './hint';
import { numberedDeal } from './numbered-deal';
import { solve } from './solution';
import { bruteForceScore, movesByRun } from './testing/brute-force';
import { after, game, SEEDED, smallPosition } from './testing/games';

test.each(LEVELS)('following only hints reaches perfect on 20 %s deals', (level) => {
  for (let number = 1; number <= 20; number++) {
    const { rules, deal, perfect } = numberedDeal(level, number);
    let position = startPosition(rules, deal);
    for (let next = hint(position); next.move !== undefined; next = hint(position)) {
      expect(next.best).toBe(perfect);
      position = after(position, next.move);
    }
    expect(scoreOf(position)).toBe(perfect);
  }
});

test('a hint is the most natural move that keeps the best score, won or lost', () => {
  fc.assert(
    fc.property(smallPosition, (position) => {
      const best = bruteForceScore(position);
      const keepsBest = (move: string) => bruteForceScore(after(position, move)) === best;
      const move = best < scoreOf(position) ? movesByRun(position).find(keepsBest) : undefined;
      expect(hint(position)).toEqual({ move, best });
    }),
    SEEDED,
  );
});

test('a play comes before an equally good draw', () => {
  expect(hint(game('classic', '5H', '5C 9C', '6S', 'TD'))).toEqual({ move: '1', best: 0 });
});

test('the longer of two equally good runs comes first', () => {
  expect(hint(game('classic', '5H', '5C', '4S', '7D 6D'))).toEqual({ move: '2', best: 0 });
});

test('a hint draws when the card that fits is needed later', () => {
  expect(hint(game('classic', '5H', '8C', '6S', '5D 7D'))).toEqual({ move: 'd', best: 0 });
});

test('there is no hint when drawing is allowed but gains nothing', () => {
  expect(hint(game('classic', '5H', '8C 9C', 'KS'))).toEqual({ move: undefined, best: 1 });
});

test('a deal that could never be won has no last winnable position', () => {
  const start = game('classic', '5H', '8C 9C', 'KS');
  expect(lastWinnable(start)).toBeUndefined();
  expect(lastWinnable(after(start, 'dd'))).toBeUndefined();
});

test('a deal can be lost by its first move', () => {
  const start = game('classic', '5H', '8C', '6S', '5D 7D');
  expect(lastWinnable(after(start, '1d2'))).toBe(0);
  expect(lastWinnable(after(start, 'd212'))).toBe(4);
});

test('the last winnable position is the one before the move that lost the deal', () => {
  for (let number = 1; number <= 3; number++) {
    const { rules, deal } = numberedDeal('hard', number);
    let position = startPosition(rules, deal);
    let winnable = 0;
    for (let [move] = legalMoves(position); move; [move] = legalMoves(position)) {
      position = after(position, move);
      if (solve(position).perfect <= PAR) winnable = position.line.length;
      expect(lastWinnable(position)).toBe(winnable);
    }
  }
});
