import { COLUMN_COUNT, COLUMN_HEIGHT, PAR } from '@under-par/engine';

import { type Layout, topAfter } from '../layout';
import { CLEARED, HEIGHTS_COUNT, HEIGHTS_LIMIT, HeightTables } from './heights';

const COLUMN_BITS = COLUMN_COUNT;
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;
/** The (height vector, column) pairs in which the column has a card. */
const STEP_COUNT = (HEIGHTS_COUNT / (COLUMN_HEIGHT + 1)) * COLUMN_HEIGHT * COLUMN_COUNT;

/** The best that a sweep found: a height vector and its score. */
export interface Finish {
  readonly heights: number;
  readonly score: number;
}

/**
 * Finds every height vector that a layout can reach, and the fewest draws that each takes.
 *
 * A draw is always allowed, so playing a column from some heights with fewer draws is never worse
 * than with more. Going through the draws in order therefore takes each such step once at most.
 *
 * Which way a step turns out is close to random, so the hot loops do not branch on it: they always
 * write to the end of a list, and then move that end by 0 or 1.
 */
export class Sweep {
  readonly tables = new HeightTables();
  /**
   * For each height vector: 0 until it is reached, then one more than the draws that it took,
   * above a bit for each column that has been played from it.
   */
  private readonly marks = new Uint16Array(HEIGHTS_LIMIT);
  /** The height vectors in the order of reaching them, and a spare place to write to. */
  private readonly reached = new Int32Array(HEIGHTS_COUNT + 1);
  private reachedCount = 0;
  /** Steps of the current draw: a height vector above a bit for each column to play from it. */
  private readonly queue = new Int32Array(STEP_COUNT + 1);

  /**
   * Sweeps to the perfect score. Given a goal, it stops as soon as it has reached that score or
   * has drawn too many cards to reach it.
   */
  run(layout: Layout, goal?: number): Finish {
    const { tables } = this;
    const start = tables.load(layout);
    this.marks.fill(0);
    this.marks[start] = markOf(0);
    this.reached[0] = start;
    this.reachedCount = 1;

    const stockSize = layout.stock.length;
    const mostDraws = stockSize + Math.min(goal ?? PAR, PAR);
    let best = start;
    for (let draws = 0; draws <= mostDraws && best !== CLEARED; draws++) {
      const known = this.reachedCount;
      this.playRuns(this.queueFirstPlays(topAfter(layout, draws)), markOf(draws));
      best = this.lowest(best, known);
      if (tables.cardsLeft(best) <= (goal ?? PAR)) break;
    }
    const score = best === CLEARED ? this.drawsTo(best) - stockSize : tables.cardsLeft(best);
    return { heights: best, score };
  }

  /** The fewest draws that reach a height vector; infinite if the last run did not reach it. */
  drawsTo(heights: number): number {
    const mark = this.marks[heights] ?? 0;
    return mark === 0 ? Infinity : (mark >> COLUMN_BITS) - 1;
  }

  /** Queues the new steps that a drawn rank opens anywhere, and gives the queue's length. */
  private queueFirstPlays(top: number): number {
    const { tables, marks, reached, reachedCount, queue } = this;
    let queued = 0;
    for (let index = 0; index < reachedCount; index++) {
      const heights = reached[index] ?? 0;
      const mark = marks[heights] ?? 0;
      const columns = tables.playable(heights, top) & ~mark;
      marks[heights] = mark | columns;
      queue[queued] = (heights << COLUMN_BITS) | columns;
      queued += oneIfPositive(columns);
    }
    return queued;
  }

  /** Takes the queued steps, and all the new ones that follow from them without a draw. */
  private playRuns(firstPlays: number, newMark: number): void {
    const { tables, marks, reached, queue } = this;
    let { reachedCount } = this;
    let queued = firstPlays;
    for (let index = 0; index < queued; index++) {
      const steps = queue[index] ?? 0;
      const from = steps >> COLUMN_BITS;
      const column = 31 - Math.clz32(steps & COLUMN_MASK);
      // The other columns go to the back of the queue, which is cheaper than a loop over them.
      const others = steps ^ (1 << column);
      queue[queued] = others;
      queued += oneIfPositive(others & COLUMN_MASK);

      const heights = from - tables.stride(column);
      const mark = marks[heights] ?? 0;
      const isNew = 1 - oneIfPositive(mark);
      reached[reachedCount] = heights;
      reachedCount += isNew;

      const columns = tables.playable(heights, tables.exposedRank(from, column)) & ~mark;
      marks[heights] = mark | columns | (newMark * isNew);
      queue[queued] = (heights << COLUMN_BITS) | columns;
      queued += oneIfPositive(columns);
    }
    this.reachedCount = reachedCount;
  }

  /** The first vector with the fewest cards, among `best` and those reached from `first` on. */
  private lowest(best: number, first: number): number {
    const { tables, reached, reachedCount } = this;
    let lowest = best;
    let fewest = tables.cardsLeft(best);
    for (let index = first; index < reachedCount; index++) {
      const heights = reached[index] ?? 0;
      const left = tables.cardsLeft(heights);
      if (left < fewest) {
        lowest = heights;
        fewest = left;
      }
    }
    return lowest;
  }
}

function markOf(draws: number): number {
  return (draws + 1) << COLUMN_BITS;
}

/** 0 for 0 and 1 for anything above, without a branch. */
function oneIfPositive(value: number): number {
  return (0 - value) >>> 31;
}
