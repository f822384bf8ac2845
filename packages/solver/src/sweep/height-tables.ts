import { COLUMN_COUNT, COLUMN_HEIGHT } from '@under-par/engine';

import { type Layout, NO_RANK, ranksFit } from '../layout';
import { heightOf, type Heights, oneCard } from './sweep';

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
export function createHeightTables(): HeightTables {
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
