import {
  type Card,
  DRAW,
  followers,
  type Position,
  type Random,
  rankIndex,
  RANKS,
  topCard,
} from '@under-par/engine';

/** A mutable position for a bot to try lines on: ranks only, and only the stock it has seen. */
export class Simulation {
  /** The moves made on it so far. */
  line = '';
  readonly #columns: number[][];
  /** The next card is last. */
  readonly #stock: (number | undefined)[];
  /** For each rank, a mask of the ranks that go on it. */
  readonly #followers: readonly number[];
  #top: number | undefined;

  constructor(position: Position) {
    const { rules, deal, heights, drawn } = position;
    const rank = (card: Card | null | undefined): number | undefined =>
      card ? rankIndex(card) : undefined;
    this.#columns = deal.columns.map((cards, index) =>
      cards.slice(0, heights[index]).map(rankIndex),
    );
    this.#stock = deal.stock.slice(drawn).map(rank).reverse();
    this.#followers = RANKS.map((top) =>
      followers(rules, top).reduce((mask, next) => mask | (1 << RANKS.indexOf(next)), 0),
    );
    this.#top = rank(topCard(position));
  }

  get score(): number {
    const left = this.#columns.reduce((sum, column) => sum + column.length, 0);
    return left > 0 ? left : 0 - this.#stock.length;
  }

  /** Plays one run and draws. Returns false if the game is over or the drawn card is unseen. */
  advance(carelessness: number, random: Random): boolean {
    const runs = this.#runs(this.#top);
    const most = Math.max(...runs.map((run) => run.length));
    const choices = random(100) < carelessness ? runs : runs.filter((run) => run.length === most);
    for (const column of choices[random(choices.length)] ?? []) {
      this.#top = this.#columns[column]?.pop();
      this.line += String(column + 1);
    }
    if (this.score <= 0 || this.#stock.length === 0) return false;
    this.#top = this.#stock.pop();
    this.line += DRAW;
    return this.#top !== undefined;
  }

  /** The runs that go on until nothing fits, as column indexes. It stops at `MOST_RUNS`. */
  #runs(top: number | undefined, run: number[] = [], found: number[][] = []): number[][] {
    const fitting = top === undefined ? -1 : (this.#followers[top] ?? 0);
    const before = found.length;
    for (const [index, column] of this.#columns.entries()) {
      const rank = column.at(-1);
      if (rank === undefined || !(fitting & (1 << rank)) || found.length >= MOST_RUNS) continue;
      column.pop();
      this.#runs(rank, [...run, index], found);
      column.push(rank);
    }
    if (found.length === before) found.push(run);
    return found;
  }
}

const MOST_RUNS = 48;
