import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';

import type { Level } from '@under-par/engine';

import { startWorker } from '../shipped';
import type { RankedDeal } from './vetter-worker';

/** An idle worker holds about 15 MB, and a new one starts within a countdown. */
const IDLE_MS = 20_000;

/** Finds vetted deals in a worker thread, one at a time, so that the event loop never solves. */
export class Vetter {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;
  readonly #stopped = new AbortController();

  find(level: Level): Promise<RankedDeal> {
    const found = this.#queue.then(() => this.#ask(level));
    this.#queue = found.catch(() => undefined);
    return found;
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await this.#dismiss();
  }

  async #dismiss(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #ask(level: Level): Promise<RankedDeal> {
    const { signal } = this.#stopped;
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    // A worker that fails takes only the current request with it.
    this.#worker ??= startWorker('vetter-worker').on('error', () => (this.#worker = undefined));
    this.#worker.postMessage(level);
    const [deal] = (await once(this.#worker, 'message', { signal })) as [RankedDeal];
    this.#idle = setTimeout(() => void this.#dismiss(), IDLE_MS).unref();
    return deal;
  }
}
