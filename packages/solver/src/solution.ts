import { COLUMN_CARDS, type Deal, DRAW, PAR, PLAYS, type Position } from '@under-par/engine';

import { type Layout, layoutOf, NO_RANK, ranksFit, topAfter } from './layout';
import { createKernelSweep } from './sweep/kernel-sweep';
import { createPlainSweep } from './sweep/plain-sweep';
import {
  cardCount,
  CLEARED,
  heightOf,
  type Heights,
  heightsOf,
  oneCard,
  type Sweep,
} from './sweep/sweep';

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

/** Plays with no draw between them, and the height vector that they start from. */
interface Run {
  readonly from: Heights;
  readonly plays: string;
}

/**
 * The line to a height vector that the sweep has just reached. The sweep keeps no parents, which
 * would slow its every step; its draw counts are enough to find the way back, a run at a time.
 */
function traceLine(sweep: Sweep, layout: Layout, finish: Heights): string {
  const start = heightsOf(layout);
  let line = '';
  let heights = finish;
  while (heights !== start) {
    const { from, plays } = lastRun(sweep, layout, heights);
    line = DRAW.repeat(sweep.drawsTo(heights) - sweep.drawsTo(from)) + plays + line;
    heights = from;
  }
  return line;
}

/** A run that reaches a height vector with its fewest draws, found by putting cards back. */
function lastRun(sweep: Sweep, layout: Layout, end: Heights): Run {
  const draws = sweep.drawsTo(end);
  const top = topAfter(layout, draws);
  const start = heightsOf(layout);
  const tried = new Set<number>();

  /** A run starts on a card that is drawn after its heights were reached, or opens the line. */
  const canStart = (heights: Heights): boolean =>
    draws === 0 ? heights === start : sweep.drawsTo(heights) < draws;

  /** A run to these heights whose last card takes the rank `next`, if there is a next. */
  function runTo(heights: Heights, next: number): Run | undefined {
    const key = heights * (NO_RANK + 1) + next;
    if (tried.has(key)) return undefined;
    tried.add(key);
    // An iterator here would make most of a solve's garbage.
    for (let column = 0; column < PLAYS.length; column++) {
      const play = PLAYS[column] ?? '';
      const rank = layout.columns[column]?.[heightOf(heights, column)];
      if (rank === undefined || (next !== NO_RANK && !ranksFit(layout, rank, next))) continue;
      const from = heights + oneCard(column);
      if (sweep.drawsTo(from) > draws) continue;
      if (canStart(from) && ranksFit(layout, top, rank)) return { from, plays: play };
      const run = runTo(from, rank);
      if (run) return { from: run.from, plays: run.plays + play };
    }
    return undefined;
  }

  const run = runTo(end, NO_RANK);
  if (!run) throw new Error('The sweep reached a height vector that no run leads to');
  return run;
}
