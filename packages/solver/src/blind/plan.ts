import { COLUMN_COUNT } from '@under-par/engine';

import type { Layout } from '../layout';
import { type Reach, reachOf, slot } from './reach';
import { type Knowledge, type Stocks, stocksFrom } from './stocks';

/** Rows written afresh for each heights: the draw's, and at most one more for each column. */
export const SCRATCH_ROWS = 1 + COLUMN_COUNT;

/** All that a pass will do, worked out first so that its cost is known before it is paid. */
export interface Plan extends Reach {
  readonly layout: Layout;
  readonly stocks: Stocks;
  /** The heights that can come about, each after all that it can lead to. */
  readonly order: Int32Array;
  /** For each column, how many values its queue of rows must have room for. */
  readonly queueSizes: readonly number[];
  /** How many values the pass holds at once. */
  readonly values: number;
  /** How many pairs of heights and stock it values. */
  readonly states: number;
}

export function planOf(layout: Layout, roots: readonly Knowledge[]): Plan {
  const stocks = stocksFrom(layout.stock, roots);
  const reach = reachOf(layout, stocks);
  const order = orderOf(layout, reach, stocks);
  const longest = stocks.outcomes.length;
  // A row is never split over a queue's end, which can waste almost a row.
  const queueSizes = layout.columns.map(
    (_, column) => mostQueued(reach, stocks, order, column) + longest,
  );
  return {
    ...reach,
    layout,
    stocks,
    order,
    queueSizes,
    values: queueSizes.reduce((sum, size) => sum + size, SCRATCH_ROWS * longest),
    states: order.reduce(
      (sum, heights) => sum + (stocks.starts[reach.layers[heights] ?? 0] ?? 0),
      0,
    ),
  };
}

/**
 * Counts up through the heights like an odometer. A play's row is kept until its column next turns,
 * so the slowest wheel holds five sixths of the memory. That goes to the column with the least.
 */
function orderOf({ columns }: Layout, reach: Reach, { starts }: Stocks): Int32Array {
  const { strides, playLayers, layers } = reach;
  const wheels = columns.map(({ length }, column) => {
    const stride = strides[column] ?? 1;
    const byHeight = new Float64Array(length + 1);
    for (let heights = 0; heights < layers.length; heights++) {
      const height = Math.floor(heights / stride) % (length + 1);
      const row = starts[playLayers[slot(heights, column)] ?? 0] ?? 0;
      byHeight[height] = (byHeight[height] ?? 0) + row;
    }
    return { stride, length, held: Math.max(...byHeight) };
  });

  const order = new Int32Array(layers.length);
  let count = 1;
  for (const { stride, length } of wheels.sort((a, b) => b.held - a.held)) {
    const turn = count;
    for (; count < turn * (length + 1); count++) order[count] = (order[count - turn] ?? 0) + stride;
  }
  return order.filter((heights) => layers[heights] !== 0);
}

function mostQueued(reach: Reach, { starts }: Stocks, order: Int32Array, column: number): number {
  const above = (reach.strides[column] ?? 0) * COLUMN_COUNT;
  let queued = 0;
  let most = 0;
  for (const heights of order) {
    const here = slot(heights, column);
    queued += starts[reach.playLayers[here + above] ?? 0] ?? 0;
    most = Math.max(most, queued);
    queued -= starts[reach.playLayers[here] ?? 0] ?? 0;
  }
  return most;
}
