// This runs the solver, so only a worker thread may call it.
import { randomInt } from 'node:crypto';

import { makeBoard } from '@under-par/engine';
import type { PuzzleView } from '@under-par/protocol';
import { minePuzzle, type Order } from '@under-par/solver/puzzles';

export function mine(order: Order): PuzzleView {
  const seed = randomInt(2 ** 32);
  const { rules, deal, goal, theme, rating } = minePuzzle(seed, order);
  return { id: seed.toString(36), rules, board: makeBoard(deal), goal, theme, rating };
}
