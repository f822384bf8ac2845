import { type Level, LEVELS } from '@under-par/engine';

import { WorkerQueue } from '../../platform/workers';
import type { Environment } from '../environment';
import { countUnclaimed, insertDeal } from './store';
import type { RankedDeal } from './vetter-worker';

/** Keeps vetted deals of each level waiting in the database, so that a race starts at once. */
export class DealStock {
  readonly #vetter = new WorkerQueue<Level, RankedDeal>(
    new URL('./vetter-worker', import.meta.url),
  );
  #refilling: Promise<void> | undefined;
  #stopped = false;

  constructor(
    private readonly env: Pick<Environment, 'db' | 'log'>,
    private readonly dealsForEachLevel: number,
  ) {}

  /** Adds one deal. It waits for the solver, so no transaction may wait for it. */
  async add(level: Level): Promise<void> {
    await insertDeal(this.env.db, await this.#vetter.run(level));
  }

  /** Tops the stock up in the background. */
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

  async #fill(): Promise<void> {
    while (!this.#stopped) {
      const counts = await countUnclaimed(this.env.db);
      const count = (level: Level): number => counts.get(level) ?? 0;
      const scarcest = LEVELS.reduce((a, b) => (count(b) < count(a) ? b : a));
      if (count(scarcest) >= this.dealsForEachLevel) return;
      await this.add(scarcest);
    }
  }
}
