import { DRAW, PLAYS } from '@under-par/engine';

import { type Layout, NO_RANK, ranksFit, topAfter } from '../layout';
import type { Sweep } from './sweep';

/** Plays with no draw between them, and the height vector that they start from. */
interface Run {
  readonly from: number;
  readonly plays: string;
}

/**
 * The line to a height vector that the sweep has just reached. The sweep keeps no parents, which
 * would slow its every step; its draw counts are enough to find the way back, a run at a time.
 */
export function traceLine(sweep: Sweep, layout: Layout, finish: number): string {
  const cards = layout.columns.flat().length;
  let line = '';
  let heights = finish;
  while (sweep.tables.cardsLeft(heights) < cards) {
    const { from, plays } = lastRun(sweep, layout, heights);
    line = DRAW.repeat(sweep.drawsTo(heights) - sweep.drawsTo(from)) + plays + line;
    heights = from;
  }
  return line;
}

/** A run that reaches a height vector with its fewest draws, found by putting cards back. */
function lastRun(sweep: Sweep, layout: Layout, end: number): Run {
  const { tables } = sweep;
  const draws = sweep.drawsTo(end);
  const top = topAfter(layout, draws);
  const cards = layout.columns.flat().length;
  const tried = new Set<number>();

  /** A run starts on a card that is drawn after its heights were reached, or opens the line. */
  const canStart = (heights: number): boolean =>
    draws === 0 ? tables.cardsLeft(heights) === cards : sweep.drawsTo(heights) < draws;

  /** A run to these heights whose last card takes the rank `next`, if there is a next. */
  function runTo(heights: number, next: number): Run | undefined {
    const key = heights * (NO_RANK + 1) + next;
    if (tried.has(key)) return undefined;
    tried.add(key);
    for (const [column, play] of PLAYS.entries()) {
      const rank = layout.columns[column]?.[tables.heightOf(heights, column)];
      if (rank === undefined || (next !== NO_RANK && !ranksFit(layout, rank, next))) continue;
      const from = heights + tables.stride(column);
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
