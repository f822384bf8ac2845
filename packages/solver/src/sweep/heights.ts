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
