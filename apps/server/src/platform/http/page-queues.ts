import { setTimeout as sleep } from 'node:timers/promises';

import { LIMITS } from '@under-par/protocol';

import { Turns } from '../turns';

const LEAST_REST_MS = 10;
const MOST_REST_MS = 500;

/** Serves each key's pages one at a time, with a rest after each, so a flood waits behind itself. */
export class PageQueues {
  readonly #turns = new Turns();

  /** `scale` is RATE_LIMIT_SCALE. */
  constructor(private readonly scale: number) {}

  /** Gives nothing if this key's queue is full. */
  take<Value>(key: string, job: () => Value | Promise<Value>): Promise<Value> | undefined {
    if (this.#turns.countOf(key) >= LIMITS.pagesWaiting * this.scale) return undefined;
    return this.#turns.take(key, job, (_value, tookMs) => this.restAfter(tookMs));
  }

  /** As long as the job took, so that one key has at most half of what its jobs use. */
  restAfter(jobMs: number): Promise<void> {
    return sleep(Math.min(Math.max(jobMs, LEAST_REST_MS), MOST_REST_MS) / this.scale);
  }
}
