import { once } from 'node:events';
import { statfs } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';

import { startWorker } from '../shipped';
import type { EmbeddedWorkerData } from './embedded-worker';
import type { Opening } from './opening';

const ENTRY = new URL('./embedded-worker', import.meta.url);
const RETRY_MS = 1000;
/** Recovery writes, and the log grows 16 MB at a time. */
const ROOM_TO_RECOVER_BYTES = 48 << 20;

/** The thread of the embedded Postgres. One that dies, as of a full disk, is started again. */
export class EmbeddedThread {
  #worker: Worker | undefined;
  #ended: Promise<unknown> = Promise.resolve();
  #watching: Promise<void> | undefined;
  readonly #stopped = new AbortController();

  constructor(
    private readonly data: EmbeddedWorkerData,
    private readonly opening: Pick<Opening, 'log' | 'onCrash'>,
  ) {}

  async start(): Promise<void> {
    await this.#open();
    this.#watching = this.#watch().catch((cause: unknown) => {
      if (this.#stopped.signal.aborted) return;
      const message = `the database in ${this.data.folder} stopped, and cannot be opened again`;
      this.opening.onCrash(new Error(message, { cause }));
    });
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    this.#worker?.postMessage('stop');
    await this.#watching;
  }

  async #open(): Promise<void> {
    const worker = (this.#worker = startWorker(ENTRY, this.data));
    let cause: unknown = new Error('Postgres gave up');
    worker.on('error', (error) => (cause = error));
    this.#ended = new Promise((resolve) => worker.once('exit', () => resolve(cause)));
    await Promise.race([
      once(worker, 'message'),
      this.#ended.then(() => Promise.reject(cause as Error)),
    ]);
  }

  async #watch(): Promise<void> {
    const { log } = this.opening;
    const { signal } = this.#stopped;
    for (;;) {
      const err = await this.#ended;
      signal.throwIfAborted();
      log.error({ err }, 'the embedded database stopped; it will start once its disk has room');
      do await sleep(RETRY_MS, undefined, { signal });
      while ((await freeBytes(this.data.folder)) < ROOM_TO_RECOVER_BYTES);
      signal.throwIfAborted();
      await this.#open();
      log.info('the embedded database is back');
    }
  }
}

async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
