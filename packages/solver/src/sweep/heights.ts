import { COLUMN_COUNT, COLUMN_HEIGHT } from '@under-par/engine';

import { type Layout, NO_RANK, ranksFit } from '../layout';

/*
 * A height vector is one integer. Its low byte holds the heights of the first three columns in
 * base 6, and the bits above hold the other four. A shift and a mask then split it into halves
 * that are small enough to look up, and playing a column is one subtraction.
 */
const BASE = COLUMN_HEIGHT + 1;
const LOW_COLUMNS = 3;
const LOW_BITS = 8;
const LOW_SIZE = 1 << LOW_BITS;
const LOW_MASK = LOW_SIZE - 1;
const HIGH_SIZE = BASE ** (COLUMN_COUNT - LOW_COLUMNS);
/** The tables have a row for each low half, then one for each high half. */
const ROWS = LOW_SIZE + HIGH_SIZE;
const RANK_BITS = 4;
const RANK_MASK = (1 << RANK_BITS) - 1;

/** The height vector of empty columns. */
export const CLEARED = 0;
/** Every height vector is below this. */
export const HEIGHTS_LIMIT = HIGH_SIZE * LOW_SIZE;
/** How many height vectors there are. */
export const HEIGHTS_COUNT = BASE ** COLUMN_COUNT;

/** Answers questions about one layout's height vectors in two look-ups each. */
export class HeightTables {
  private readonly strides = Int32Array.from({ length: COLUMN_COUNT }, (_, column) =>
    column < LOW_COLUMNS ? BASE ** column : BASE ** (column - LOW_COLUMNS) * LOW_SIZE,
  );
  private readonly cards = new Uint8Array(ROWS);
  /** Four bits for each column: the rank that it shows. */
  private readonly exposed = new Int32Array(ROWS);
  /** For each pile rank and row, a bit for each column that can be played. */
  private readonly fitting = new Uint8Array((NO_RANK + 1) * ROWS);

  /** Fills the tables for a layout, and gives its height vector. */
  load(layout: Layout): number {
    this.loadHalf(layout, 0, 0, LOW_COLUMNS);
    this.loadHalf(layout, LOW_SIZE, LOW_COLUMNS, COLUMN_COUNT);
    return layout.columns.reduce(
      (heights, ranks, column) => heights + ranks.length * this.stride(column),
      CLEARED,
    );
  }

  /** What one card of this column adds to a height vector. */
  stride(column: number): number {
    return this.strides[column] ?? 0;
  }

  heightOf(heights: number, column: number): number {
    const half = column < LOW_COLUMNS ? heights & LOW_MASK : heights;
    return Math.floor(half / this.stride(column)) % BASE;
  }

  cardsLeft(heights: number): number {
    return (this.cards[lowRow(heights)] ?? 0) + (this.cards[highRow(heights)] ?? 0);
  }

  /** The rank that a column shows. It must not be empty. */
  exposedRank(heights: number, column: number): number {
    const ranks = (this.exposed[lowRow(heights)] ?? 0) | (this.exposed[highRow(heights)] ?? 0);
    return (ranks >> (column * RANK_BITS)) & RANK_MASK;
  }

  /** A bit for each column whose exposed card can go on this rank. */
  playable(heights: number, top: number): number {
    const { fitting } = this;
    const rows = top * ROWS;
    return (fitting[rows + lowRow(heights)] ?? 0) | (fitting[rows + highRow(heights)] ?? 0);
  }

  /** Each column in turn multiplies the rows: a copy of those so far for each of its cards. */
  private loadHalf(layout: Layout, firstRow: number, firstColumn: number, endColumn: number): void {
    const { cards, exposed, fitting } = this;
    for (let column = firstColumn, size = 1; column < endColumn; column++, size *= BASE) {
      for (const [depth, rank] of (layout.columns[column] ?? []).entries()) {
        const offset = (depth + 1) * size;
        for (let row = firstRow; row < firstRow + size; row++) {
          cards[row + offset] = (cards[row] ?? 0) + depth + 1;
          exposed[row + offset] = (exposed[row] ?? 0) | (rank << (column * RANK_BITS));
        }
        for (let top = 0; top <= NO_RANK; top++) {
          const bit = ranksFit(layout, top, rank) ? 1 << column : 0;
          const first = top * ROWS + firstRow;
          for (let row = first; row < first + size; row++) {
            fitting[row + offset] = (fitting[row] ?? 0) | bit;
          }
        }
      }
    }
  }
}

function lowRow(heights: number): number {
  return heights & LOW_MASK;
}

function highRow(heights: number): number {
  return LOW_SIZE + (heights >> LOW_BITS);
}
