import { COLUMN_CARDS, type Deal, PAR, type Position } from '@under-par/engine';

import { type Layout, layoutOf } from './layout';
import { createKernelSweep } from './sweep/kernel-sweep';
import { createPlainSweep } from './sweep/plain-sweep';
import { cardCount, CLEARED, type Heights, type Sweep } from './sweep/sweep';
import { traceLine } from './sweep/trace';

export interface Solution {
  /** The lowest score that any line from the position reaches. */
  readonly perfect: number;
  readonly winnable: boolean;
  /** The moves from the position to that score. It ends on a play, or is empty. */
  readonly line: string;
}

/** The two ways to sweep. They give the same scores and the same lines. */
export type Backend = 'webassembly' | 'typescript';

// Each sweep is created on first use, and its tables are then reused by every call.
let kernel: { readonly sweep: Sweep | undefined } | undefined;
let plain: Sweep | undefined;

function kernelSweep(): Sweep | undefined {
  return (kernel ??= { sweep: createKernelSweep() }).sweep;
}

function plainSweep(): Sweep {
  return (plain ??= createPlainSweep());
}

function fastestSweep(): Sweep {
  return kernelSweep() ?? plainSweep();
}

/** What `solve` runs on here: WebAssembly, unless it or its SIMD is missing or forbidden. */
export function backend(): Backend {
  return kernelSweep() ? 'webassembly' : 'typescript';
}

/** The perfect score from any position, won or lost, and a line to it. */
export function solve(position: Position<Deal>): Solution {
  return solveWith(fastestSweep(), layoutOf(position));
}

/** As `solve`, but never in WebAssembly, so that it can check the kernel independently. */
export function solveInTypeScript(position: Position<Deal>): Solution {
  return solveWith(plainSweep(), layoutOf(position));
}

/** The score that `solve` gives, without the work of finding its line. */
export function perfectScore(position: Position<Deal>): number {
  return scoreTowards(layoutOf(position), PAR);
}

/** Whether some line scores `goal` or lower. Cheaper than solving: it stops once it knows. */
export function canReach(position: Position<Deal>, goal: number): boolean {
  return scoreTowards(layoutOf(position), goal) <= goal;
}

function solveWith(sweep: Sweep, layout: Layout): Solution {
  const finish = sweep.run(layout, layout.stock.length, 0);
  const perfect = scoreAt(sweep, layout, finish);
  return { perfect, winnable: perfect <= PAR, line: traceLine(sweep, layout, finish) };
}

function scoreTowards(layout: Layout, goal: number): number {
  // A goal under par leaves cards in the stock, and one over par leaves cards in the columns.

  const mostDraws = Math.max(layout.stock.length + Math.min(goal, PAR), 0);
  const mostCards = Math.min(Math.max(goal, PAR), COLUMN_CARDS);
  const sweep = fastestSweep();
  return scoreAt(sweep, layout, sweep.run(layout, mostDraws, mostCards));
}

function scoreAt(sweep: Sweep, layout: Layout, heights: Heights): number {
  return heights === CLEARED ? sweep.drawsTo(heights) - layout.stock.length : cardCount(heights);
}
