import { COLUMN_COUNT, RANKS } from '@under-par/engine';

import { NO_RANK, ranksFit } from '../layout';
import { type Plan, SCRATCH_ROWS } from './plan';
import { slot } from './reach';
import type { Row, Rows } from './rows';

const DRAW_ROW: Row = 0;
const NOT_FOUND: Row = -1;

/** One column's rows. They are read in the order that they were written, so a ring holds them. */
class RowQueue {
  private written = 0;
  private read = 0;

  constructor(
    private readonly start: number,
    private readonly size: number,
  ) {}

  push(length: number): Row {
    if (this.written + length > this.size) this.written = 0;
    return this.start + (this.written += length) - length;
  }

  shift(length: number): Row {
    if (this.read + length > this.size) this.read = 0;
    return this.start + (this.read += length) - length;
  }
}

/** Values a plan's heights one by one, each for all of its stocks. docs/blind-solver.md explains. */
export class Pass {
  private readonly queues: RowQueue[];
  /** For each column, the row of playing it from the present heights. */
  private readonly columnRows = new Int32Array(COLUMN_COUNT);
  /** For each rank that is exposed, the row of the best column that shows it, and its length. */
  private readonly rankRows = new Int32Array(NO_RANK + 1);
  private readonly rankLengths = new Int32Array(NO_RANK + 1);
  /** For each rank on the pile, the row of the best play on it; the draw's if there is none. */
  private readonly bestPlays = new Int32Array(RANKS.length);
  /** For each rank on the pile, the ranks that can go on it. */
  private readonly followers: (readonly number[])[];
  private readonly stockRanks: readonly number[];
  private scratchRows = 0;

  constructor(
    private readonly plan: Plan,
    private readonly rows: Rows,
  ) {
    let end = SCRATCH_ROWS * plan.stocks.outcomes.length;
    this.queues = plan.queueSizes.map((size) => new RowQueue((end += size) - size, size));
    this.followers = RANKS.map((_, top) =>
      [...RANKS.keys()].filter((rank) => ranksFit(plan.layout, top, rank)),
    );
    this.stockRanks = [...new Set(plan.layout.stock)];
  }

  /** Values the next heights of the plan's order, and gives the number of states that it took. */
  visit(heights: number): number {
    const layers = this.plan.layers[heights] ?? 0;
    this.collectPlays(heights);
    this.valueDraw(heights, layers);
    this.valuePlaysTo(heights);
    return this.lengthOf(layers);
  }

  /** The expected score of drawing from the heights that were last visited. */
  afterDraw(stock: number): number {
    return this.rows.read(DRAW_ROW, stock);
  }

  /** The same for playing a column, which must be legal in some position that leads there. */
  afterPlay(column: number, stock: number): number {
    return this.rows.read(this.columnRows[column] ?? 0, stock);
  }

  /** Takes the row of each play from these heights off its column's queue. */
  private collectPlays(heights: number): void {
    const { exposed, playLayers } = this.plan;
    this.scratchRows = 1;
    this.rankLengths.fill(0);
    this.bestPlays.fill(NOT_FOUND);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const length = this.lengthOf(playLayers[slot(heights, column)] ?? 0);
      if (length === 0) continue;
      const row = this.queues[column]?.shift(length) ?? 0;
      const rank = exposed[slot(heights, column)] ?? NO_RANK;
      const isFirst = this.rankLengths[rank] === 0;
      this.columnRows[column] = row;
      this.rankRows[rank] = isFirst ? row : this.lower(this.rankRows[rank] ?? 0, row, length);
      this.rankLengths[rank] = length;
    }
  }

  /** The row of the best play on a rank. It is worked out when it is first wanted. */
  private bestPlayOn(top: number): Row {
    let best = this.bestPlays[top] ?? NOT_FOUND;
    if (best !== NOT_FOUND) return best;
    best = DRAW_ROW;
    let bestLength = 0;
    for (const rank of this.followers[top] ?? []) {
      const length = this.rankLengths[rank] ?? 0;
      if (length === 0) continue;
      const row = this.rankRows[rank] ?? 0;
      // Whenever this rank is on the pile both can be played, so the shorter row is long enough.
      best = bestLength === 0 ? row : this.lower(best, row, Math.min(length, bestLength));
      bestLength = length;
    }
    return (this.bestPlays[top] = best);
  }

  /** A scratch row with the lower of two rows' values. */
  private lower(one: Row, other: Row, length: number): Row {
    const row = this.scratchRows++ * this.plan.stocks.outcomes.length;
    this.rows.least(row, one, other, length);
    return row;
  }

  private valueDraw(heights: number, layers: number): void {
    if (heights === 0) {
      // The columns are clear, so the game is over and each card in the stock is a stroke saved.
      for (let left = 0; left < layers; left++) {
        this.rows.fill(this.lengthOf(left), this.lengthOf(left + 1), 0 - left);
      }
    } else {
      this.rows.fill(DRAW_ROW, this.lengthOf(1), this.cardsAt(heights));
      for (const rank of this.stockRanks) this.bestPlayOn(rank);
      this.rows.draw(DRAW_ROW, this.bestPlays, layers);
    }
  }

  /** Queues the row of each play that leads here: the better of drawing and of running on. */
  private valuePlaysTo(heights: number): void {
    const { exposed, playLayers, strides } = this.plan;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const from = slot(heights + (strides[column] ?? 0), column);
      const length = this.lengthOf(playLayers[from] ?? 0);
      if (length === 0) continue;
      const runOn = this.bestPlayOn(exposed[from] ?? NO_RANK);
      this.rows.least(this.queues[column]?.push(length) ?? 0, DRAW_ROW, runOn, length);
    }
  }

  private lengthOf(layers: number): number {
    return this.plan.stocks.starts[layers] ?? 0;
  }

  private cardsAt(heights: number): number {
    let cards = 0;
    for (let column = COLUMN_COUNT - 1, rest = heights; column >= 0; column--) {
      const stride = this.plan.strides[column] ?? 1;
      cards += Math.floor(rest / stride);
      rest %= stride;
    }
    return cards;
  }
}
