import type { Layout } from '../layout';

/** The height of every column in one integer: three bits for each, the first column lowest. */
export type Heights = number;

const HEIGHT_BITS = 3;
const HEIGHT_MASK = (1 << HEIGHT_BITS) - 1;

export const CLEARED: Heights = 0;

/** What one card of a column adds to heights. */
export function oneCard(column: number): Heights {
  return 1 << (column * HEIGHT_BITS);
}

export function heightOf(heights: Heights, column: number): number {
  return (heights >> (column * HEIGHT_BITS)) & HEIGHT_MASK;
}

export function cardCount(heights: Heights): number {
  return heights === CLEARED ? 0 : (heights & HEIGHT_MASK) + cardCount(heights >> HEIGHT_BITS);
}

export function heightsOf(layout: Layout): Heights {
  return layout.columns.reduce((sum, ranks, column) => sum + ranks.length * oneCard(column), 0);
}

/**
 * Finds all the heights that a layout can reach, and the fewest draws that each takes.
 *
 * A draw is always allowed, so playing a column from some heights with fewer draws is never worse
 * than with more. It is therefore enough to go through the draws in order, once.
 */
export interface Sweep {
  /**
   * Sweeps until it has made `mostDraws` draws or got down to `mostCards` cards. Gives the heights
   * with the fewest cards; among those, with the fewest draws; and among those, the lowest.
   */
  readonly run: (layout: Layout, mostDraws: number, mostCards: number) => Heights;
  /** The fewest draws that reach some heights; infinite if the last run did not reach them. */
  readonly drawsTo: (heights: Heights) => number;
}
