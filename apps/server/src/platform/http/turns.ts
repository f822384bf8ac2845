import { setTimeout as sleep } from 'node:timers/promises';

import { LIMITS } from '@under-par/protocol';

const LEAST_REST_MS = 10;
const MOST_REST_MS = 500;

/** Serves each key's pages one at a time, with a rest after each, so a flood waits behind itself. */
export class Turns {
  readonly #lines = new Map<string, { length: number; last: Promise<void> }>();

  /** `scale` is RATE_LIMIT_SCALE. */
  constructor(private readonly scale: number) {}

  /** Gives nothing if this key's line is full. */
  take<Value>(key: string, job: () => Value | Promise<Value>): Promise<Value> | undefined {
    const line = this.#lines.get(key) ?? { length: 0, last: Promise.resolve() };
    if (line.length >= LIMITS.pagesWaiting * this.scale) return undefined;
    this.#lines.set(key, line);
    line.length++;
    const done = line.last.then(job);
    line.last = line.last.then(async () => {
      const began = performance.now();
      await Promise.allSettled([done]);
      await this.restAfter(performance.now() - began);
      if (--line.length === 0) this.#lines.delete(key);
    });
    return done;
  }

  /** As long as the job took, so that one key has at most half of what its jobs use. */
  restAfter(jobMs: number): Promise<void> {
    return sleep(Math.min(Math.max(jobMs, LEAST_REST_MS), MOST_REST_MS) / this.scale);
  }
}
