import type { Layout } from '../layout';
import type { Heights } from './heights';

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
