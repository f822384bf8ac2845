import { COLUMN_COUNT, RANKS } from '@under-par/engine';

import { NO_RANK } from '../layout';
import { type Plan, SCRATCH_ROWS } from './plan';
import { slot } from './reach';
import type { Row, Rows } from './rows';

const DRAW_ROW: Row = 0;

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
  /** For each rank on the pile, the row of the best play on it; the draw's if there is none. */
  private readonly bestPlays = new Int32Array(RANKS.length);
  private readonly bestLengths = new Int32Array(RANKS.length);
  /** For each rank, the ranks that it can be played on. */
  private readonly takers: number[][];

  constructor(
    private readonly plan: Plan,
    private readonly rows: Rows,
  ) {
    let end = SCRATCH_ROWS * plan.stocks.outcomes.length;
    this.queues = plan.queueSizes.map((size) => new RowQueue((end += size) - size, size));
    this.takers = RANKS.map((_, rank) =>
      [...RANKS.keys()].filter((top) => ((plan.layout.accepts[top] ?? 0) >> rank) & 1),
    );
  }

  /** Values the next heights of the plan's order, and gives the number of states that it took. */
  visit(heights: number): number {
    const layers = this.plan.layers[heights] ?? 0;
    this.findBestPlays(heights);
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

  private findBestPlays(heights: number): void {
    const { exposed, playLayers, stocks } = this.plan;
    this.bestPlays.fill(DRAW_ROW);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const length = this.lengthOf(playLayers[slot(heights, column)] ?? 0);
      if (length === 0) continue;
      const row = this.queues[column]?.shift(length) ?? 0;
      this.columnRows[column] = row;
      for (const top of this.takers[exposed[slot(heights, column)] ?? 0] ?? []) {
        const rival = this.bestPlays[top] ?? DRAW_ROW;
        if (rival === DRAW_ROW) {
          this.bestPlays[top] = row;
          this.bestLengths[top] = length;
        } else {
          // With a stock that this rank can be on the pile for, both can be played.
          const shared = Math.min(length, this.bestLengths[top] ?? 0);
          const best = (1 + top) * stocks.outcomes.length;
          this.rows.least(best, rival, row, shared);
          this.bestPlays[top] = best;
          this.bestLengths[top] = shared;
        }
      }
    }
  }

  private valueDraw(heights: number, layers: number): void {
    if (heights === 0) {
      // The columns are clear, so the game is over and each card in the stock is a stroke saved.
      for (let left = 0; left < layers; left++) {
        this.rows.fill(this.lengthOf(left), this.lengthOf(left + 1), 0 - left);
      }
    } else {
      this.rows.fill(DRAW_ROW, this.lengthOf(1), this.cardsAt(heights));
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
      const runOn = this.bestPlays[exposed[from] ?? NO_RANK] ?? DRAW_ROW;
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
