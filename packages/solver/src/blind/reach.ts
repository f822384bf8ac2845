import { COLUMN_COUNT, RANKS } from '@under-par/engine';

import { type Layout, NO_RANK, ranksFit } from '../layout';
import type { Stocks } from './stocks';

/**
 * How large a stock can still be at each heights of a layout. Heights are a number with a digit for
 * each column, from 0 when all are clear. An amount of layers is one more than the cards left in
 * the stock, so that 0 means never.
 */
export interface Reach {
  /** What one card of each column adds to heights. */
  readonly strides: readonly number[];
  /** At `slot(heights, column)`: the rank that the column shows, or `NO_RANK`. */
  readonly exposed: Uint8Array;
  /** At `slot(heights, column)`: the layers in which that column can be played. */
  readonly playLayers: Uint8Array;
  /** For each heights: the layers in which they can come about. */
  readonly layers: Uint8Array;
}

/**
 * One card above a full column, heights carry into the next digit and that column reads as empty.
 * So `slot(heights + stride, column)` is the play that leads to `heights`, or one that never does.
 */
export function slot(heights: number, column: number): number {
  return heights * COLUMN_COUNT + column;
}

/** It lets a rank be drawn more often than the stock holds it, so it may reach too far, never short. */
export function reachOf(layout: Layout, stocks: Stocks): Reach {
  const { count, strides, exposed } = numberHeights(layout);
  const playLayers = new Uint8Array(exposed.length);
  const layers = new Uint8Array(count);
  const afterDraw = layersAfterDraw(layout, stocks);
  /** For each rank: the layers in which it can go on in a run that has led to these heights. */
  const inRun = new Uint8Array(NO_RANK + 1);

  function arrive(heights: number, top: number, most: number): void {
    layers[heights] = Math.max(layers[heights] ?? 0, most);
    for (let ranks = layout.accepts[top] ?? 0; ranks !== 0; ranks &= ranks - 1) {
      const rank = 31 - Math.clz32(ranks & -ranks);
      inRun[rank] = Math.max(inRun[rank] ?? 0, most);
    }
  }

  arrive(count - 1, layout.top, layout.stock.length + 1);
  for (let heights = count - 1; heights >= 0; heights--) {
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const from = slot(heights + (strides[column] ?? 0), column);
      const most = playLayers[from] ?? 0;
      if (most > 0) arrive(heights, exposed[from] ?? NO_RANK, most);
    }
    if (layers[heights] === 0) continue;
    const byDraw = afterDraw[layers[heights] ?? 0];
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const rank = exposed[slot(heights, column)] ?? NO_RANK;
      playLayers[slot(heights, column)] = Math.max(inRun[rank] ?? 0, byDraw?.[rank] ?? 0);
    }
    inRun.fill(0);
  }
  return { strides, exposed, playLayers, layers };
}

/** How many heights a layout has, how they are numbered, and what each of them shows. */
export function numberHeights({
  columns,
}: Layout): Pick<Reach, 'strides' | 'exposed'> & { readonly count: number } {
  let count = 1;
  const strides = columns.map(({ length }) => (count *= length + 1) / (length + 1));
  const exposed = new Uint8Array(slot(count + Math.max(...strides), 0)).fill(NO_RANK);
  for (const [column, ranks] of columns.entries()) {
    const stride = strides[column] ?? 1;
    for (let heights = 0; heights < count; heights++) {
      const height = Math.floor(heights / stride) % (ranks.length + 1);
      if (height > 0) exposed[slot(heights, column)] = ranks[height - 1] ?? NO_RANK;
    }
  }
  return { count, strides, exposed };
}

/** For each amount of layers and each rank: the layers left once a card that takes it is drawn. */
function layersAfterDraw(layout: Layout, { starts, outcomes }: Stocks): Uint8Array[] {
  const latest = new Uint8Array(NO_RANK + 1);
  return starts.map((end, layers) => {
    const drawn = new Set<number>();
    for (const stock of outcomes.slice(starts[layers - 1] ?? 0, end)) {
      for (const { rank } of stock) drawn.add(rank);
    }
    for (const rank of RANKS.keys()) {
      if ([...drawn].some((top) => ranksFit(layout, top, rank))) latest[rank] = layers - 1;
    }
    return latest.slice();
  });
}
