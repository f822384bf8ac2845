import { COLUMN_COUNT, COLUMN_HEIGHT } from '@under-par/engine';

import { type Layout, NO_RANK } from './layout';

const HEIGHT_BITS = 3;
const HEIGHT_MASK = (1 << HEIGHT_BITS) - 1;
const RANK_BITS = 4;

/** A layout's columns during a depth-first search, which takes cards off and puts them back. */
export class Tableau {
  /** Three bits for each column; 0 when all are empty. */
  private heights = 0;
  /** For each column and height, the rank that it shows. */
  private readonly ranks: number[] = [];
  /** For each rank, a bit for each column that shows it. */
  private readonly showing = Array<number>(NO_RANK + 1).fill(0);
  private readonly accepts: readonly number[];
  private readonly runs = new Map<number, number>();

  constructor(layout: Layout) {
    this.accepts = layout.accepts;
    for (const [column, ranks] of layout.columns.entries()) {
      for (let height = 0; height <= COLUMN_HEIGHT; height++) {
        this.ranks.push(ranks[height - 1] ?? NO_RANK);
      }
      this.heights += ranks.length << (column * HEIGHT_BITS);
      this.toggleShowing(column);
    }
  }

  get isCleared(): boolean {
    return this.heights === 0;
  }

  /** A number that is different for each set of heights and pile rank, and fits in 25 bits. */
  key(top: number): number {
    return (this.heights << RANK_BITS) | top;
  }

  /** Takes a column's exposed card off, and gives its rank. */
  take(column: number): number {
    const rank = this.exposedRank(column);
    this.resize(column, -1);
    return rank;
  }

  putBack(column: number): void {
    this.resize(column, 1);
  }

  /** The columns that can be played on a rank: the longest run first, then from the left. */
  playsByRun(top: number): number[] {
    const playable = this.playable(top);
    const plays: number[] = [];
    for (let column = 0; column < COLUMN_COUNT; column++) {
      if ((playable >> column) & 1) plays.push(column);
    }
    if (plays.length < 2) return plays;
    return plays
      .map((column) => ({ column, run: this.runFrom(column) }))
      .sort((a, b) => b.run - a.run || a.column - b.column)
      .map(({ column }) => column);
  }

  /** The most cards that can be played without a draw, starting with this column's. */
  private runFrom(column: number): number {
    const length = 1 + this.longestRun(this.take(column));
    this.putBack(column);
    return length;
  }

  private longestRun(top: number): number {
    const playable = this.playable(top);
    if (playable === 0) return 0;
    const key = this.key(top);
    let longest = this.runs.get(key);
    if (longest === undefined) {
      longest = 0;
      for (let rest = playable; rest !== 0; rest &= rest - 1) {
        longest = Math.max(longest, this.runFrom(lowestBit(rest)));
      }
      this.runs.set(key, longest);
    }
    return longest;
  }

  /** A bit for each column that can be played on a rank. */
  private playable(top: number): number {
    let columns = 0;
    for (let ranks = this.accepts[top] ?? 0; ranks !== 0; ranks &= ranks - 1) {
      columns |= this.showing[lowestBit(ranks)] ?? 0;
    }
    return columns;
  }

  private exposedRank(column: number): number {
    const height = (this.heights >> (column * HEIGHT_BITS)) & HEIGHT_MASK;
    return this.ranks[column * (COLUMN_HEIGHT + 1) + height] ?? NO_RANK;
  }

  private resize(column: number, change: 1 | -1): void {
    this.toggleShowing(column);
    this.heights += change << (column * HEIGHT_BITS);
    this.toggleShowing(column);
  }

  private toggleShowing(column: number): void {
    const rank = this.exposedRank(column);
    this.showing[rank] = (this.showing[rank] ?? 0) ^ (1 << column);
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
