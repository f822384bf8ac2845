// Values for positions that cost too much to solve. docs/coach.md has the method.
import { COLUMN_COUNT, type Deal, RANKS, shuffle } from '@under-par/engine';

import { numberHeights, slot } from '../blind/reach';
import { heightsOf, knowledgeOf, type Situation } from '../blind/valuation';
import { type Layout, layoutOf, NO_RANK, ranksFit } from '../layout';
import { withoutDrawing } from '../runs';
import { seededRandom } from '../seeded-random';
import type { StopValue } from './options';

const SEED = 1904;
/** The games that are played out from one position are shared between the ends of its runs. */
const GAMES = { inAll: 40_000, mostForAnEnd: 4096 };
/** The slots of the cache of best ends: a power of two. */
const CACHE_SLOTS = 2 ** 18;

/** Estimates the ends of the runs from one situation. */
export function estimatedStops(situation: Situation<Deal>): StopValue {
  const layout = layoutOf(situation.position);
  const { known } = knowledgeOf(situation);
  // Sorted, so that the true order can have no effect.
  const stock = {
    seen: layout.stock.slice(0, known),
    unseen: layout.stock.slice(known).sort((a, b) => a - b),
  };
  const player = new ForgetfulPlayer(layout, stock);
  const share = GAMES.inAll / withoutDrawing(situation.position).size;
  const orders = ordersOf(stock, Math.min(share, GAMES.mostForAnEnd));
  const means = new Map<number, number>();

  return ({ position }) => {
    const heights = heightsOf(player, position);
    const mean =
      means.get(heights) ??
      orders.reduce((sum, order) => sum + player.playOut(heights, order), 0) / orders.length;
    means.set(heights, mean);
    return mean;
  };
}

interface KnownStock {
  readonly seen: readonly number[];
  readonly unseen: readonly number[];
}

/** Shuffles with all their rotations, so that each card is in each place equally often. */
function ordersOf({ seen, unseen }: KnownStock, count: number): (readonly number[])[] {
  if (unseen.length === 0) return [seen];
  const random = seededRandom([SEED]);
  return Array.from({ length: Math.ceil(count / unseen.length) }, () =>
    shuffle(unseen, random),
  ).flatMap((cards) =>
    cards.map((_, cut) => [...seen, ...cards.slice(cut), ...cards.slice(0, cut)]),
  );
}

/**
 * Plays as if each unseen card went back into the stock once it was drawn. That game has one stock
 * of each size in place of thousands, so it is solved in a fraction of a second.
 */
class ForgetfulPlayer {
  readonly strides: readonly number[];
  private readonly exposed: Uint8Array;
  private readonly accepts: Int32Array;
  /** For each size of stock, what a draw is worth at each heights in that game. */
  private readonly draws: Float32Array[];
  /** Without this cache, a table with many twins has millions of ways to the same few ends. */
  private readonly cachedKeys = new Int32Array(CACHE_SLOTS).fill(-1);
  private readonly cachedEnds = new Int32Array(CACHE_SLOTS);

  constructor(layout: Layout, { seen, unseen }: KnownStock) {
    const { count, strides, exposed } = numberHeights(layout);
    this.strides = strides;
    this.exposed = exposed;
    this.accepts = Int32Array.from(layout.accepts);

    const cards = new Float32Array(count);
    for (let heights = 1; heights < count; heights++) {
      let column = 0;
      while (exposed[slot(heights, column)] === NO_RANK) column++;
      cards[heights] = 1 + (cards[heights - (strides[column] ?? 0)] ?? 0);
    }
    this.draws = [cards];
    const chancesOf = (ranks: readonly number[]): Float32Array =>
      Float32Array.from(RANKS, (_, rank) => ranks.filter((r) => r === rank).length / ranks.length);
    const lastFirst = [...unseen.map(() => unseen), ...seen.toReversed().map((rank) => [rank])];
    const values = new Float32Array(count * RANKS.length);
    for (const ranks of lastFirst) this.addDraw(layout, chancesOf(ranks), values);
  }

  /** The score of drawing at some heights, and playing on through an order of the stock. */
  playOut(from: number, order: readonly number[]): number {
    let [heights, left] = [from, order.length];
    while (heights > 0 && left > 0) {
      const top = order[order.length - left--] ?? NO_RANK;
      heights = this.bestEnd(heights, top, left);
    }
    return this.draws[left]?.[heights] ?? NaN;
  }

  /** The heights at which a run on a rank is best ended, with some cards left in the stock. */
  private bestEnd(heights: number, top: number, left: number): number {
    const key = (heights * RANKS.length + top) * this.draws.length + left;
    const place = key & (CACHE_SLOTS - 1);
    if (this.cachedKeys[place] === key) return this.cachedEnds[place] ?? 0;
    const draws = this.draws[left];
    const accepted = this.accepts[top] ?? 0;
    let best = heights;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const rank = this.exposed[slot(heights, column)] ?? NO_RANK;
      if (((accepted >> rank) & 1) === 0) continue;
      const end = this.bestEnd(heights - (this.strides[column] ?? 0), rank, left);
      if ((draws?.[end] ?? 0) <= (draws?.[best] ?? 0)) best = end;
    }
    this.cachedKeys[place] = key;
    return (this.cachedEnds[place] = best);
  }

  /** Values a stock with one more card. `values` is room for each heights and rank on the pile. */
  private addDraw(layout: Layout, chances: Float32Array, values: Float32Array): void {
    const { exposed, strides } = this;
    const ranks = RANKS.length;
    // A rank goes on one or two others. Where it is one, that one is named twice.
    const tops = RANKS.map((_, rank) => [...RANKS.keys()].filter((t) => ranksFit(layout, t, rank)));
    const lower = Uint8Array.from(tops, (some) => some.at(0) ?? 0);
    const higher = Uint8Array.from(tops, (some) => some.at(-1) ?? 0);
    const stops = this.draws.at(-1) ?? new Float32Array();
    const draws = new Float32Array(stops.length);

    for (let heights = 0; heights < stops.length; heights++) {
      const row = heights * ranks;
      const stop = stops[heights] ?? 0;
      for (let top = 0; top < ranks; top++) values[row + top] = stop;
      for (let column = 0; column < COLUMN_COUNT; column++) {
        const rank = exposed[slot(heights, column)] ?? NO_RANK;
        if (rank === NO_RANK) continue;
        const played = values[(heights - (strides[column] ?? 0)) * ranks + rank] ?? 0;
        const one = row + (lower[rank] ?? 0);
        const other = row + (higher[rank] ?? 0);
        values[one] = Math.min(values[one] ?? 0, played);
        values[other] = Math.min(values[other] ?? 0, played);
      }
      let mean = 0;
      for (let top = 0; top < ranks; top++) mean += (chances[top] ?? 0) * (values[row + top] ?? 0);
      draws[heights] = mean;
    }
    // Once the columns are clear, each card in the stock is a stroke saved.
    draws[0] = -this.draws.length;
    this.draws.push(draws);
  }
}
