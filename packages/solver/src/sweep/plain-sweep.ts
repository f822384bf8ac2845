import { COLUMN_COUNT, COLUMN_HEIGHT } from '@under-par/engine';

import { type Layout, NO_RANK, ranksFit, topAfter } from '../layout';
import { heightOf, type Heights, heightsOf, oneCard, type Sweep } from './sweep';

/**
 * Answers questions about one layout's height vectors, in two look-ups each.
 *
 * A height vector is one integer. Its low byte holds the heights of the first three columns in
 * base 6, and the bits above hold the other four. A shift and a mask then split it into halves
 * that are small enough to look up, and playing a column is one subtraction.
 */
interface HeightTables {
  /** Every height vector is below this. */
  readonly limit: number;
  /** Fills the tables for a layout. */
  readonly load: (layout: Layout) => void;
  readonly vectorOf: (heights: Heights) => number;
  readonly heightsOf: (vector: number) => Heights;
  /** What one card of a column adds to a height vector. */
  readonly stride: (column: number) => number;
  readonly cardsLeft: (heights: number) => number;
  /** The rank that a column shows. It must not be empty. */
  readonly exposedRank: (heights: number, column: number) => number;
  /** A bit for each column whose exposed card can go on a rank. */
  readonly playable: (heights: number, top: number) => number;
}

/** The constants are local for the reason given at `createPlainSweep`. */
function createHeightTables(): HeightTables {
  const BASE = COLUMN_HEIGHT + 1;
  const LOW_COLUMNS = 3;
  const LOW_BITS = 8;
  const LOW_SIZE = 1 << LOW_BITS;
  const HIGH_SIZE = BASE ** (COLUMN_COUNT - LOW_COLUMNS);
  const RANK_BITS = 4;
  /** The tables have a row for each low half, then one for each high half. */
  const ROWS = LOW_SIZE + HIGH_SIZE;

  const strides = Int32Array.from({ length: COLUMN_COUNT }, (_, column) =>
    column < LOW_COLUMNS ? BASE ** column : BASE ** (column - LOW_COLUMNS) * LOW_SIZE,
  );
  const cards = new Uint8Array(ROWS);
  /** Four bits for each column: the rank that it shows. */
  const exposed = new Int32Array(ROWS);
  /** For each pile rank and row, a bit for each column that can be played. */
  const fitting = new Uint8Array((NO_RANK + 1) * ROWS);

  const stride = (column: number): number => strides[column] ?? 0;
  const low = (heights: number): number => heights & (LOW_SIZE - 1);
  const high = (heights: number): number => LOW_SIZE + (heights >> LOW_BITS);

  /** Each column in turn multiplies the rows: a copy of those so far for each of its cards. */
  function loadHalf(layout: Layout, firstRow: number, first: number, end: number): void {
    for (let column = first, size = 1; column < end; column++, size *= BASE) {
      for (const [depth, rank] of (layout.columns[column] ?? []).entries()) {
        const offset = (depth + 1) * size;
        for (let row = firstRow; row < firstRow + size; row++) {
          cards[row + offset] = (cards[row] ?? 0) + depth + 1;
          exposed[row + offset] = (exposed[row] ?? 0) | (rank << (column * RANK_BITS));
        }
        for (let top = 0; top <= NO_RANK; top++) {
          const bit = ranksFit(layout, top, rank) ? 1 << column : 0;
          const start = top * ROWS + firstRow;
          for (let row = start; row < start + size; row++) {
            fitting[row + offset] = (fitting[row] ?? 0) | bit;
          }
        }
      }
    }
  }

  return {
    limit: HIGH_SIZE * LOW_SIZE,
    stride,
    load(layout) {
      loadHalf(layout, 0, 0, LOW_COLUMNS);
      loadHalf(layout, LOW_SIZE, LOW_COLUMNS, COLUMN_COUNT);
    },
    vectorOf: (heights) =>
      strides.reduce((sum, size, column) => sum + heightOf(heights, column) * size, 0),
    heightsOf: (vector) =>
      strides.reduce((sum, size, column) => {
        const height = Math.floor((column < LOW_COLUMNS ? low(vector) : vector) / size) % BASE;
        return sum + height * oneCard(column);
      }, 0),
    cardsLeft: (heights) => (cards[low(heights)] ?? 0) + (cards[high(heights)] ?? 0),
    exposedRank(heights, column) {
      const ranks = (exposed[low(heights)] ?? 0) | (exposed[high(heights)] ?? 0);
      return (ranks >> (column * RANK_BITS)) & ((1 << RANK_BITS) - 1);
    },
    playable: (heights, top) =>
      (fitting[top * ROWS + low(heights)] ?? 0) | (fitting[top * ROWS + high(heights)] ?? 0),
  };
}

/**
 * The sweep in TypeScript, which takes each step (a column, played from some heights) once at most.
 *
 * Make only one. V8 compiles the constants and arrays of a closure that has a single instance
 * into its code, which nearly doubles the speed against class fields, or against the module-level
 * constants that a bundler turns into variables.
 *
 * Which way a step turns out is close to random, so the hot loops do not branch on it: they always
 * write to the end of a list, and then move that end by 0 or 1.
 */
export function createPlainSweep(): Sweep {
  const COLUMN_BITS = COLUMN_COUNT;
  const COLUMN_MASK = (1 << COLUMN_BITS) - 1;
  const VECTOR_COUNT = (COLUMN_HEIGHT + 1) ** COLUMN_COUNT;
  /** The pairs of a height vector and a column that has a card. */
  const STEP_COUNT = (VECTOR_COUNT / (COLUMN_HEIGHT + 1)) * COLUMN_HEIGHT * COLUMN_COUNT;

  const tables = createHeightTables();
  const { cardsLeft, exposedRank, playable, stride } = tables;
  /**
   * For each height vector: 0 until it is reached, then one more than the draws that it took,
   * above a bit for each column that has been played from it.
   */
  const marks = new Uint16Array(tables.limit);
  /** The height vectors in the order of reaching them, and a spare place to write to. */
  const reached = new Int32Array(VECTOR_COUNT + 1);
  /** The steps of one draw: a height vector above a bit for each column to play from it. */
  const queue = new Int32Array(STEP_COUNT + 1);

  const markOf = (draws: number): number => (draws + 1) << COLUMN_BITS;
  const oneIfPositive = (value: number): number => (0 - value) >>> 31;

  function drawsTo(heights: Heights): number {
    const mark = marks[tables.vectorOf(heights)] ?? 0;
    return mark === 0 ? Infinity : (mark >> COLUMN_BITS) - 1;
  }

  /** Queues the new steps that a pile rank opens from the known vectors, and gives their number. */
  function queueFirstPlays(known: number, top: number): number {
    let queued = 0;
    for (let index = 0; index < known; index++) {
      const heights = reached[index] ?? 0;
      const mark = marks[heights] ?? 0;
      const columns = playable(heights, top) & ~mark;
      marks[heights] = mark | columns;
      queue[queued] = (heights << COLUMN_BITS) | columns;
      queued += oneIfPositive(columns);
    }
    return queued;
  }

  /** Takes the queued steps and all that follow without a draw. Gives the new count of vectors. */
  function playRuns(known: number, firstPlays: number, newMark: number): number {
    let count = known;
    let queued = firstPlays;
    for (let index = 0; index < queued; index++) {
      const steps = queue[index] ?? 0;
      const from = steps >> COLUMN_BITS;
      const column = 31 - Math.clz32(steps & COLUMN_MASK);
      // The other columns go to the back of the queue, which is cheaper than a loop over them.
      const others = steps ^ (1 << column);
      queue[queued] = others;
      queued += oneIfPositive(others & COLUMN_MASK);

      const heights = from - stride(column);
      const mark = marks[heights] ?? 0;
      const isNew = 1 - oneIfPositive(mark);
      reached[count] = heights;
      count += isNew;

      const columns = playable(heights, exposedRank(from, column)) & ~mark;
      marks[heights] = mark | columns | (newMark * isNew);
      queue[queued] = (heights << COLUMN_BITS) | columns;
      queued += oneIfPositive(columns);
    }
    return count;
  }

  /** Of a stretch of the vectors reached, the lowest with the fewest cards, if it beats `best`. */
  function lowestOf(best: number, start: number, end: number): number {
    let lowest = best;
    let fewest = cardsLeft(best);
    for (let index = start; index < end; index++) {
      const heights = reached[index] ?? 0;
      const left = cardsLeft(heights);
      if (left < fewest || (left === fewest && lowest !== best && heights < lowest)) {
        lowest = heights;
        fewest = left;
      }
    }
    return lowest;
  }

  function run(layout: Layout, mostDraws: number, mostCards: number): Heights {
    tables.load(layout);
    let best = tables.vectorOf(heightsOf(layout));
    marks.fill(0);
    marks[best] = markOf(0);
    reached[0] = best;
    let known = 1;
    for (let draws = 0; draws <= mostDraws && cardsLeft(best) > mostCards; draws++) {
      const firstPlays = queueFirstPlays(known, topAfter(layout, draws));
      const count = playRuns(known, firstPlays, markOf(draws));
      best = lowestOf(best, known, count);
      known = count;
    }
    return tables.heightsOf(best);
  }

  return { run, drawsTo };
}
