import type { Deal, Position } from '@under-par/engine';

import { type Layout, layoutOf, NO_RANK } from './layout';
import { Tableau } from './tableau';

/**
 * The dead ends that a depth-first search meets before its first win (all of them, if there is no
 * win), counted up to `limit`. A dead end is a position that is stuck or pruned.
 *
 * Numbered deals are the shuffles that this count lets through, so any change to the order of the
 * search or to its pruning changes them.
 */
export function countDeadEnds(position: Position<Deal>, limit: number): number {
  const layout = layoutOf(position);
  const { stock } = layout;
  const tableau = new Tableau(layout);
  const supply = new RankSupply(layout);
  const visited = Array.from({ length: stock.length + 1 }, () => new Set<number>());
  let deadEnds = 0;

  /** Whether the search is over, with a win or at the limit. */
  function search(top: number, drawn: number): boolean {
    if (tableau.isCleared) return true;
    const key = tableau.key(top);
    if (visited[drawn]?.has(key)) return false;
    visited[drawn]?.add(key);
    if (supply.strandsRank(top, drawn)) return ++deadEnds >= limit;

    const plays = tableau.playsByRun(top);
    for (const column of plays) {
      const rank = tableau.take(column);
      supply.count(rank, -1);
      if (search(rank, drawn)) return true;
      supply.count(rank, 1);
      tableau.putBack(column);
    }
    const next = stock[drawn];
    if (next !== undefined) return search(next, drawn + 1);
    return plays.length === 0 && ++deadEnds >= limit;
  }

  search(layout.top, 0);
  return deadEnds;
}

/** Which ranks are still in the columns, and which are still there for them to follow. */
class RankSupply {
  private readonly counts = Array<number>(NO_RANK).fill(0);
  /** A bit for each rank in the columns. */
  private inColumns = 0;
  /** A bit for each rank that can be played on some card in the columns. */
  private acceptedByColumns = 0;
  /** The same for the stock, after each number of draws. */
  private readonly acceptedByStock: readonly number[];
  private readonly accepts: readonly number[];

  constructor({ columns, stock, accepts }: Layout) {
    this.accepts = accepts;
    this.acceptedByStock = stock.map((_, drawn) =>
      stock.slice(drawn).reduce((bits, rank) => bits | (accepts[rank] ?? 0), 0),
    );
    for (const rank of columns.flat()) this.count(rank, 1);
  }

  /** Notes that a card has left the columns, or has come back. */
  count(rank: number, change: 1 | -1): void {
    const count = (this.counts[rank] ?? 0) + change;
    this.counts[rank] = count;
    const inColumns = count > 0 ? this.inColumns | (1 << rank) : this.inColumns & ~(1 << rank);
    if (inColumns === this.inColumns) return;
    this.inColumns = inColumns;
    this.acceptedByColumns = this.accepts.reduce(
      (bits, accepted, top) => ((inColumns >> top) & 1 ? bits | accepted : bits),
      0,
    );
  }

  /** Whether some rank in the columns has no card left to follow, on the pile or to come. */
  strandsRank(top: number, drawn: number): boolean {
    const accepted =
      this.acceptedByColumns | (this.acceptedByStock[drawn] ?? 0) | (this.accepts[top] ?? 0);
    return (this.inColumns & ~accepted) !== 0;
  }
}
