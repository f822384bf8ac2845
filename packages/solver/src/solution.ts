import { type Deal, PAR, type Position } from '@under-par/engine';

import { layoutOf } from './layout';
import { createSweep, type Sweep } from './sweep/sweep';
import { traceLine } from './sweep/trace';

export interface Solution {
  /** The lowest score that any line from the position reaches. */
  readonly perfect: number;
  readonly winnable: boolean;
  /** The moves from the position to that score. It ends on a play, or is empty. */
  readonly line: string;
}

let shared: Sweep | undefined;

/** One sweep's tables serve every call, and a program that never solves never pays for them. */
function sharedSweep(): Sweep {
  return (shared ??= createSweep());
}

/** The perfect score from any position, won or lost, and a line to it. */
export function solve(position: Position<Deal>): Solution {
  const sweep = sharedSweep();
  const layout = layoutOf(position);
  const { heights, score } = sweep.run(layout);
  return { perfect: score, winnable: score <= PAR, line: traceLine(sweep, layout, heights) };
}

/** Whether some line scores `goal` or lower. Cheaper than solving: it stops once it knows. */
export function canReach(position: Position<Deal>, goal: number): boolean {
  return sharedSweep().run(layoutOf(position), goal).score <= goal;
}
