import { RANKS } from '@under-par/engine';

/** The kernel takes this many stocks at a time, so each layer starts at a multiple of it. */
export const LANES = 8;

/** What a player knows of the stock: how many cards are left, and how many of the next are seen. */
export interface Knowledge {
  readonly left: number;
  readonly known: number;
}

/** One rank that a draw can turn up. */
export interface Outcome {
  readonly rank: number;
  /** Its chance, times the cards in the stock. */
  readonly ways: number;
  /** The index of the stock that it leaves. */
  readonly rest: number;
}

/**
 * Every stock that can come about, as a player knows it: some seen cards in order, then a multiset
 * of ranks. A layer holds those with the same number of cards, and the empty stock is first.
 */
export interface Stocks {
  /** The index at which each layer starts, and lastly the number of indexes. */
  readonly starts: readonly number[];
  /** For each index. The empty stock and the padding between layers have none. */
  readonly outcomes: readonly (readonly Outcome[])[];
  /** With no card seen ahead, the stock may be in another `order` of the same ranks. */
  readonly indexOf: (knowledge: Knowledge, order?: readonly number[]) => number;
}

/** The stocks that drawing leads to from each of `roots`, which are endings of `cards`. */
export function stocksFrom(cards: readonly number[], roots: readonly Knowledge[]): Stocks {
  const { keyOf, drawsFrom } = stockKeys(cards);
  const layers = Array.from({ length: cards.length + 1 }, () => new Set<number>());
  for (const root of roots) layers[root.left]?.add(keyOf(root));
  for (let left = cards.length; left > 0; left--) {
    for (const key of layers[left] ?? []) {
      for (const { rest } of drawsFrom(key, left)) layers[left - 1]?.add(rest);
    }
  }

  const indexes = new Map<number, number>();
  const indexOfKey = (key: number): number => indexes.get(key) ?? 0;
  const starts = [0];
  const outcomes: Outcome[][] = [];
  for (const [left, keys] of layers.entries()) {
    // In order of key, neighbours draw to neighbours, which the kernel can then load together.
    for (const key of Float64Array.from(keys).sort()) {
      indexes.set(key, outcomes.length);
      outcomes.push(drawsFrom(key, left).map((draw) => ({ ...draw, rest: indexOfKey(draw.rest) })));
    }
    while (outcomes.length % LANES !== 0) outcomes.push([]);
    starts.push(outcomes.length);
  }
  return { starts, outcomes, indexOf: (knowledge, order) => indexOfKey(keyOf(knowledge, order)) };
}

/** A stock's key has a digit for its unseen cards of each rank, and a top digit for its seen ones. */
function stockKeys(cards: readonly number[]) {
  let seenPlace = 1;
  // With the commonest ranks lowest, neighbours differ in few ranks and need the fewest loads.
  const digits = RANKS.map((_, rank) => ({
    rank,
    base: 1 + cards.filter((c) => c === rank).length,
  }))
    .filter(({ base }) => base > 1)
    .sort((a, b) => b.base - a.base)
    .map(({ rank, base }) => ({ rank, base, place: (seenPlace *= base) / base }));
  const placeOf = (card: number): number => digits.find(({ rank }) => rank === card)?.place ?? 0;

  function keyOf({ left, known }: Knowledge, order = cards): number {
    const unseen = order.slice(order.length - left + known);
    return unseen.reduce((key, card) => key + placeOf(card), known * seenPlace);
  }

  /** The outcomes of a draw, with keys in place of indexes. */
  function drawsFrom(key: number, left: number): Outcome[] {
    if (key >= seenPlace)
      return [{ rank: cards.at(-left) ?? 0, ways: left, rest: key - seenPlace }];
    const draws: Outcome[] = [];
    for (const { rank, base, place } of digits) {
      const count = Math.floor(key / place) % base;
      if (count > 0) draws.push({ rank, ways: count, rest: key - place });
    }
    return draws;
  }

  return { keyOf, drawsFrom };
}
