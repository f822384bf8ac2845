// A game at a real table. Its moves are kept as text: a column for a play, and `d` with a rank.
import {
  dealView,
  DRAW,
  drawRank,
  isMove,
  parseRank,
  play,
  playLine,
  type Position,
  type Rank,
  startPosition,
  unwrap,
} from '@under-par/engine';

import type { SolverInput } from './solver-input';

const STEP = /d.|./g;

/** The position after some steps. It stops at the first that cannot be taken. */
export function positionAfter({ rules, deal }: SolverInput, steps: string): Position {
  let position = startPosition(rules, dealView(deal, []));
  for (const step of steps.match(STEP) ?? []) {
    const next = take(position, step);
    if (!next) break;
    position = next;
  }
  return position;
}

function take(position: Position, step: string): Position | undefined {
  const rank = step.startsWith(DRAW) ? parseRank(step.slice(1)) : undefined;
  if (rank) return drawRank(position, rank);
  const next = isMove(step) ? play(position, step) : undefined;
  return next?.ok ? next.value : undefined;
}

export function drawStep(rank: Rank): string {
  return DRAW + rank;
}

/** The steps of a line's first moves. */
export function firstSteps(steps: string, moves: number): string {
  return (steps.match(STEP) ?? []).slice(0, Math.max(moves, 0)).join('');
}

/** The position straight after the last draw. One piece of advice serves from there to the next. */
export function startOfRun({ rules, deal, line }: Position): Position {
  return unwrap(playLine(startPosition(rules, deal), line.slice(0, line.lastIndexOf(DRAW) + 1)));
}
