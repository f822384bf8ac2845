import type { PuzzleView } from '@under-par/protocol';
import { type Order, PUZZLE_RATINGS } from '@under-par/solver/puzzles';

import { WorkerQueue } from '../../platform/workers';
import type { Environment } from '../environment';
import type { mine } from './miner';
import { NEW_PUZZLE } from './rating';
import { findUnseen, insertPuzzle } from './store';

const WORKER = new URL('./miner-worker', import.meta.url);

/** A site has at least this many puzzles near every hundred points of rating. */
const FIRST_STOCK = { each: 3, step: 100 };

/** Mines puzzles in a worker thread: a first stock, and then whatever players are about to need. */
export class PuzzleSupply {
  readonly #miner = new WorkerQueue<Order, ReturnType<typeof mine>>(WORKER);
  /** By theme and step of rating. Callers who need the same share one job. */
  readonly #mining = new Map<string, Promise<PuzzleView>>();
  #stocking: Promise<void> | undefined;
  #stopped = false;

  constructor(private readonly env: Pick<Environment, 'db' | 'log'>) {}

  /** Resolves once one more such puzzle is stored. */
  add(order: Order): Promise<PuzzleView> {
    const key = `${order.theme ?? 'any'} ${Math.round(order.rating / FIRST_STOCK.step)}`;
    const job = this.#mining.get(key) ?? this.#mine(order).finally(() => this.#mining.delete(key));
    this.#mining.set(key, job);
    return job;
  }

  /** The same, for a caller who does not need it yet. */
  prepare(order: Order): void {
    this.add(order).catch(this.#report);
  }

  /** Fills the gaps in the first stock, the easiest first, in the background. */
  stock(): void {
    this.#stocking ??= this.#fill().catch(this.#report);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#miner.stop();
    await Promise.allSettled([this.#stocking, ...this.#mining.values()]);
  }

  async #mine(order: Order): Promise<PuzzleView> {
    const puzzle = await this.#miner.run(order);
    await insertPuzzle(this.env.db, { ...puzzle, ...NEW_PUZZLE });
    return puzzle;
  }

  async #fill(): Promise<void> {
    const { lowest, highest, within } = PUZZLE_RATINGS;
    for (let rating: number = lowest; rating <= highest; rating += FIRST_STOCK.step) {
      const stored = await findUnseen(this.env.db, null, { rating }, within, FIRST_STOCK.each);
      for (let count = stored.length; count < FIRST_STOCK.each; count++) await this.add({ rating });
    }
  }

  readonly #report = (error: unknown): void => {
    if (!this.#stopped) this.env.log.error({ err: error }, 'could not mine a puzzle');
  };
}
