import type { Plan } from './plan';

/** The expected score for each stock, from the first up to some layer. It is named by its offset. */
export type Row = number;

/** The arithmetic of a pass, on memory for a plan's values. Both backends have one. */
export interface Rows {
  /** Sets the values from `start` up to `end`. */
  readonly fill: (start: number, end: number, score: number) => void;
  /** Writes the lower of two rows' values. */
  readonly least: (to: Row, one: Row, other: Row, length: number) => void;
  /**
   * Writes the value of drawing into `to`, for each layer but the first, which it must hold already.
   * After a draw the player takes the lower of drawing again and that rank's row in `plays`.
   */
  readonly draw: (to: Row, plays: Int32Array, layers: number) => void;
  readonly read: (row: Row, stock: number) => number;
  /** Says that the memory may be used for another pass. */
  readonly release: () => void;
}

export interface RowStore {
  readonly valueBytes: number;
  /** Throws a `RangeError` if the device will not give the memory. */
  readonly allocate: (plan: Plan) => Rows;
}
