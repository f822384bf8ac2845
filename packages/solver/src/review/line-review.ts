import { type Deal, type Move, PAR, playLine, type Position, unwrap } from '@under-par/engine';
import { moveAt } from '@under-par/engine/replay';

import { type Solution, solve } from '../solution';

export interface CostlyMove {
  /** How many moves came before it. */
  readonly index: number;
  readonly move: Move;
  /** The strokes by which it raised the best reachable score. */
  readonly cost: number;
  /** A move that would have cost nothing. */
  readonly better: Move;
  /** Whether the table could be cleared before it, and not after. */
  readonly losesDeal: boolean;
}

export interface Findings {
  /** The best reachable score before the first move, and after each one. */
  readonly best: readonly number[];
  readonly costly: readonly CostlyMove[];
}

export interface LineReview extends Findings {
  readonly line: string;
}

/**
 * The exact best reachable score all along a legal line, from few solves. That score never falls,
 * so a stretch with the same score at both ends needs none. Nor does a stretch in which the
 * player follows a solution that is already known.
 */
export function reviewLine(start: Position<Deal>, line: string): LineReview {
  const solutions = new Map<number, Solution>();
  const solutionAt = (index: number): Solution => {
    const solution = solutions.get(index) ?? solve(unwrap(playLine(start, line.slice(0, index))));
    solutions.set(index, solution);
    return solution;
  };
  const best = [solutionAt(0).perfect];
  const costly: CostlyMove[] = [];

  /** Fills in the scores after `from`, up to and with `to`. */
  function fill(from: number, to: number): void {
    const [before, after] = [solutionAt(from), solutionAt(to)];
    const [move, better] = [moveAt(line, from), moveAt(before.line, 0)];
    if (before.perfect === after.perfect || move === undefined || better === undefined) {
      while (best.length <= to) best.push(before.perfect);
    } else if (move === better) {
      best.push(before.perfect);
      solutions.set(from + 1, { ...before, line: before.line.slice(1) });
      fill(from + 1, to);
    } else if (to === from + 1) {
      best.push(after.perfect);
      const losesDeal = before.perfect <= PAR && after.perfect > PAR;
      costly.push({ index: from, move, cost: after.perfect - before.perfect, better, losesDeal });
    } else {
      const middle = Math.ceil((from + to) / 2);
      fill(from, middle);
      fill(middle, to);
    }
  }

  fill(0, line.length);
  return { line, best, costly };
}
