import {
  type Deal,
  legalMoves,
  type Move,
  PAR,
  play,
  playLine,
  type Position,
  scoreOf,
  unwrap,
} from '@under-par/engine';
import { moveAt } from '@under-par/engine/replay';

import { type Solution, solve } from '../solution';
import type { Appraiser } from './appraiser';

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

interface Step {
  readonly from: Position<Deal>;
  readonly move: Move;
  readonly to: Position<Deal>;
  /** Whether another move was legal. */
  readonly isChoice: boolean;
}

/** Where to split a stretch of choices. Most long stretches hold a mistake, so split early. */
const SPLIT = 1 / 6;

/**
 * The exact best reachable score all along a legal line, from few solves. That score never falls,
 * so a stretch with the same score at both ends needs none. Nor does a move that was forced, or
 * one that a known solution can be made to begin with.
 */
export function reviewLine(start: Position<Deal>, line: string): LineReview {
  const steps = stepsOf(start, line);
  const first = solve(start);
  const best = [first.perfect];
  const costly: CostlyMove[] = [];

  /** Adds the scores after a stretch of steps, given the solutions at its two ends. */
  function fill(stretch: readonly Step[], before: Solution, after: Solution): void {
    const [step] = stretch;
    const better = moveAt(before.line, 0);
    if (before.perfect === after.perfect || step === undefined || better === undefined) {
      best.push(...stretch.map(() => before.perfect));
      return;
    }
    const carried = carry(before, step);
    if (carried) {
      best.push(before.perfect);
      fill(stretch.slice(1), carried, after);
      return;
    }
    const choices = stretch.slice(1).filter(({ isChoice }) => isChoice);
    const split = choices[Math.floor(choices.length * SPLIT)];
    if (split) {
      const [middle, at] = [solve(split.from), stretch.indexOf(split)];
      fill(stretch.slice(0, at), before, middle);
      fill(stretch.slice(at), middle, after);
      return;
    }
    const losesDeal = before.perfect <= PAR && after.perfect > PAR;
    const cost = after.perfect - before.perfect;
    costly.push({ index: best.length - 1, move: step.move, cost, better, losesDeal });
    best.push(...stretch.map(() => after.perfect));
  }

  const last = steps.at(-1);
  if (last) fill(steps, first, solve(last.to));
  return { line, best, costly };
}

function stepsOf(start: Position<Deal>, line: string): Step[] {
  const steps: Step[] = [];
  for (let from = start, move; (move = moveAt(line, steps.length));) {
    const to = unwrap(play(from, move));
    steps.push({ from, move, to, isChoice: legalMoves(from).length > 1 });
    from = to;
  }
  return steps;
}

/** Reuses a solution after a step, if it still works with that step's move made first. */
function carry(solution: Solution, { move, to }: Step): Solution | undefined {
  const line = solution.line.replace(move, '');
  if (solution.line.startsWith(move)) return { ...solution, line };
  const end = playLine(to, line);
  return end.ok && scoreOf(end.value) === solution.perfect ? { ...solution, line } : undefined;
}

/** Reviews steps that may include undos, given the line at each step. */
export function reviewSteps(
  start: Position<Deal>,
  lines: readonly string[],
  appraiser: Appraiser,
): Findings {
  const positions = lines.map((line) => unwrap(playLine(start, line)));
  const best = positions.map((position) => appraiser.best(position));
  const costly = positions.flatMap((position, index): CostlyMove[] => {
    const [before = PAR, after = before] = [best[index], best[index + 1]];
    const move = moveAt(lines[index + 1] ?? '', position.line.length);
    if (after <= before || move === undefined) return [];
    const better = appraiser.outcomes(position).find((it) => it.best === before)?.move;
    const losesDeal = before <= PAR && after > PAR;
    return better ? [{ index, move, cost: after - before, better, losesDeal }] : [];
  });
  return { best, costly };
}
