import {
  cardsLeft,
  type Deal,
  DRAW,
  isCleared,
  legalMoves,
  play,
  type Position,
  scoreOf,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { describe, expect, test } from 'vitest';

import { TIPS } from '../coach/tips';
import { solve } from '../solution';
import { bruteForceScore, movesByRun } from '../testing/brute-force';
import { minePuzzle, PUZZLE_RATINGS } from './mining';
import { judgeMove } from './wrong-move';

type Game = Position<Deal>;
const after = (position: Game, move: string) => unwrap(play(position, move as '1'));

/** The score at the end of every line. */
function allScores(position: Game): number[] {
  const moves = legalMoves(position);
  return moves.length > 0
    ? moves.flatMap((move) => allScores(after(position, move)))
    : [scoreOf(position)];
}

const small = Array.from({ length: 40 }, (_, seed) =>
  minePuzzle(seed, { rating: 1100 + 10 * seed }),
);

describe.each(small.map((puzzle, seed) => [seed, puzzle] as const))('puzzle %i', (_, puzzle) => {
  const start = startPosition(puzzle.rules, puzzle.deal);

  test('has the perfect score as its goal, which few lines reach, and not the longest runs', () => {
    expect(bruteForceScore(start)).toBe(puzzle.goal);
    const scores = allScores(start);
    const solutions = scores.filter((score) => score === puzzle.goal).length;
    expect(solutions).toBeLessThanOrEqual(cardsLeft(start) / 2);
    expect(solutions / scores.length).toBeLessThanOrEqual(0.25);

    let position = start;
    for (let move; (move = movesByRun(position)[0]);) position = after(position, move);
    expect(scoreOf(position)).toBeGreaterThan(puzzle.goal);
  });

  test('calls a move wrong exactly when it puts the goal out of reach', () => {
    let position = start;
    for (const next of solve(start).line) {
      for (const move of legalMoves(position)) {
        const best = bruteForceScore(after(position, move));
        expect(judgeMove(position, move, puzzle)?.best).toBe(best > puzzle.goal ? best : undefined);
      }
      position = after(position, next);
    }
    expect(isCleared(position)).toBe(true);
  });
});

test('a seed always gives the same puzzle', () => {
  expect(minePuzzle(7, { rating: 1170 })).toEqual(small[7]);
});

test.each(TIPS)('the theme %s can be ordered, even with five cards', (theme) => {
  for (const rating of [PUZZLE_RATINGS.lowest, 1400])
    expect(minePuzzle(1, { theme, rating }).theme).toBe(theme);
});

test('puzzles range from five cards to more than twenty, and are rated as ordered', () => {
  const { lowest, highest, within } = PUZZLE_RATINGS;
  const [easiest, hardest] = [minePuzzle(1, { rating: 0 }), minePuzzle(1, { rating: 9999 })];
  expect(easiest.deal.columns.flat()).toHaveLength(5);
  expect(hardest.deal.columns.flat().length).toBeGreaterThan(20);
  expect(Math.abs(easiest.rating - lowest)).toBeLessThanOrEqual(within);
  expect(Math.abs(hardest.rating - highest)).toBeLessThanOrEqual(within);
});

test('a wrong move is given a fact against it', () => {
  const deal = {
    columns: [['7S', '6S'], ['4H'], [], [], [], [], []],
    pile: '5H',
    stock: ['5D', 'KC'],
  } as const;
  const start = startPosition('wrap', deal);
  expect(judgeMove(start, DRAW, { goal: -1, theme: 'look' })).toMatchObject({
    best: 1,
    reason: { kind: 'longer' },
  });
});
