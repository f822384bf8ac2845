import { type Level, LEVELS } from '@under-par/engine';

import type { Db } from '../../platform/db/database';
import { afterCommit, RetryAfter } from '../../platform/db/transaction';
import { WorkerQueue } from '../../platform/workers';
import type { Environment } from '../environment';
import type { Order, SolvedDeal } from './dealer';
import { addToPool, claimDeal, countUnclaimed, type StoredDeal } from './store';

const WORKER = new URL('./dealer-worker', import.meta.url);
/** The deals vetted in this time are stored together. One at a time would not keep up with a crowd. */
const BATCH_MS = 100;
/** Null stands for plain deals. */
const POOLED = [...LEVELS, null];

/** Keeps a pool of vetted deals in the database, so that a contest starts without a wait. */
export class Deals {
  readonly #vetter = new WorkerQueue<Order, SolvedDeal>(WORKER);
  #refilling: Promise<void> | undefined;
  #stopped = false;

  constructor(
    private readonly env: Pick<Environment, 'db' | 'log' | 'clock'>,
    private readonly dealsForEachLevel: number,
  ) {}

  /** Takes a deal from the pool. With none there, the transaction runs again once one is vetted. */
  async take(tx: Db, level: Level | null): Promise<Pick<StoredDeal, 'id' | 'perfect'>> {
    const deal = await claimDeal(tx, level, this.env.clock.now());
    if (!deal) throw new RetryAfter(() => this.#add(level, 1));
    afterCommit(tx, () => this.refill());
    return deal;
  }

  /** A plain deal with the open cards of this board, and another order of its stock. */
  reshuffle(open: string): Promise<SolvedDeal> {
    return this.#vetter.run({ open });
  }

  /** Tops the pool up in the background. */
  refill(): void {
    this.#refilling ??= this.#fill()
      .catch((error: unknown) => {
        if (!this.#stopped) this.env.log.error({ err: error }, 'could not refill the deals');
      })
      .finally(() => (this.#refilling = undefined));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#vetter.stop();
    await this.#refilling;
  }

  async #add(level: Level | null, most: number): Promise<void> {
    const until = performance.now() + BATCH_MS;
    const deals = [];
    do deals.push(await this.#vetter.run(level));
    while (deals.length < most && performance.now() < until);
    await addToPool(this.env.db, deals);
  }

  async #fill(): Promise<void> {
    while (!this.#stopped) {
      const counts = await countUnclaimed(this.env.db);
      const count = (level: Level | null): number => counts.get(level) ?? 0;
      const scarcest = POOLED.reduce((a, b) => (count(b) < count(a) ? b : a));
      const missing = this.dealsForEachLevel - count(scarcest);
      if (missing <= 0) return;
      await this.#add(scarcest, missing);
    }
  }
}
