import { setTimeout as sleep } from 'node:timers/promises';

import type { Logger } from 'pino';

import { type Clock, msBetween } from './clock';
import { Condition } from './condition';

export interface DueWork {
  /** Does the work that is due, and says when more will be. */
  runDue(now: Date): Promise<Date | null>;
}

/** Shorter than any wait in a race, so a sweep always sees the next due time coming. */
const LONGEST_PAUSE_MS = 1000;
const SHORTEST_PAUSE_MS = 10;
/** A sweeper is stuck when none of its sweeps has ended well for this long. */
export const STUCK_MS = 10_000;
/** A sweep that takes this long is left to itself. Any number may run at once, as on many nodes. */
export const ABANDON_MS = 60_000;

/** Settles each kind of work as it falls due, and knows which are not getting done. */
export class Sweepers {
  readonly #stuck = new Set<string>();
  readonly #sweeping: Promise<void>[] = [];
  readonly #stopped = new AbortController();

  constructor(private readonly env: { clock: Clock; log: Logger }) {}

  get working(): boolean {
    return this.#stuck.size === 0;
  }

  start(what: string, work: DueWork): void {
    this.#sweeping.push(this.#sweep(what, work));
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await Promise.all(this.#sweeping);
  }

  async #sweep(what: string, work: DueWork): Promise<void> {
    const { clock, log } = this.env;
    const { signal } = this.#stopped;
    const condition = new Condition(log, {
      failing: `could not settle ${what}`,
      mended: `settling ${what} again`,
    });
    const alarm = setTimeout(() => {
      this.#stuck.add(what);
      condition.fail(new Error(`No sweep has ended in ${STUCK_MS / 1000} s`));
    }, STUCK_MS);

    while (!signal.aborted) {
      let untilNext = Infinity;
      try {
        const next = await unlessAbandoned(work.runDue(clock.now()));
        if (next) untilNext = msBetween(clock.now(), next);
        alarm.refresh();
        this.#stuck.delete(what);
        condition.pass();
      } catch (error) {
        condition.fail(error);
      }
      const pause = Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, untilNext));
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
    clearTimeout(alarm);
  }
}

function unlessAbandoned<Value>(sweep: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The sweep was abandoned')), ABANDON_MS);
    void sweep.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
