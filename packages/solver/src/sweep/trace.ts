import { DRAW, PLAYS } from '@under-par/engine';

import { type Layout, NO_RANK, ranksFit, topAfter } from '../layout';
import { heightOf, type Heights, heightsOf, oneCard, type Sweep } from './sweep';

/** Plays with no draw between them, and the height vector that they start from. */
interface Run {
  readonly from: Heights;
  readonly plays: string;
}

/**
 * The line to a height vector that the sweep has just reached. The sweep keeps no parents, which
 * would slow its every step; its draw counts are enough to find the way back, a run at a time.
 */
export function traceLine(sweep: Sweep, layout: Layout, finish: Heights): string {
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
