import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

import type { Logger } from 'pino';

import { type Clock, msBetween } from './clock';
import { StatusLog } from './log';

export interface DueWork {
  /** Does the work that is due, and returns when more will be due, if that is known. */
  runDue(now: Date): Promise<Date | null>;
}

/** Shorter than any wait in a race, so a sweep learns of each due time before it arrives. */
const LONGEST_PAUSE_MS = 1000;
const SHORTEST_PAUSE_MS = 10;
/** A sweeper is stuck when none of its sweeps has succeeded for this long. */
export const STUCK_MS = 10_000;
/** After this long the next sweep starts anyway. Sweeps may overlap, as those of two nodes do. */
export const ABANDON_MS = 60_000;

/** Runs a loop for each kind of timed work, and tracks whether any of them is stuck. */
export class Sweepers {
  readonly #stuck = new Set<string>();
  readonly #sweeping: Promise<void>[] = [];
  readonly #stopped = new AbortController();

  constructor(private readonly env: { clock: Clock; log: Logger }) {
    // Every sweeper listens for the stop, and Node warns of more than ten listeners.
    setMaxListeners(0, this.#stopped.signal);
  }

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
    const status = new StatusLog(log, {
      failed: `could not settle ${what}`,
      recovered: `settling ${what} again`,
    });
    const stuckTimer = setTimeout(() => {
      this.#stuck.add(what);
      status.failed(new Error(`No sweep has ended in ${STUCK_MS / 1000} s`));
    }, STUCK_MS);

    while (!signal.aborted) {
      let untilNext = Infinity;
      try {
        const next = await unlessAbandoned(work.runDue(clock.now()));
        if (next) untilNext = msBetween(clock.now(), next);
        stuckTimer.refresh();
        this.#stuck.delete(what);
        status.succeeded();
      } catch (error) {
        status.failed(error);
      }
      const pause = Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, untilNext));
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
    clearTimeout(stuckTimer);
  }
}

function unlessAbandoned<Value>(sweep: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The sweep was abandoned')), ABANDON_MS);
    void sweep.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
