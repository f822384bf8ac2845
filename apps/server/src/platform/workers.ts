import { once } from 'node:events';
import { parentPort, type Worker } from 'node:worker_threads';

import { startWorker } from './shipped';

/** An idle worker holds about 15 MB, and a new one starts within a countdown. */
const IDLE_MS = 20_000;

/** Does jobs in a worker thread, one at a time, so that the event loop never solves. */
export class WorkerQueue<Job, Answer> {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;
  readonly #stopped = new AbortController();

  /** The worker at `entry` calls `answerJobs`. */
  constructor(private readonly entry: URL) {}

  run(job: Job): Promise<Answer> {
    const answer = this.#queue.then(() => this.#ask(job));
    this.#queue = answer.catch(() => undefined);
    return answer;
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

  async #ask(job: Job): Promise<Answer> {
    const { signal } = this.#stopped;
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    // A worker that fails takes only the current job with it.
    this.#worker ??= startWorker(this.entry).on('error', () => (this.#worker = undefined));
    this.#worker.postMessage(job);
    const [answer] = (await once(this.#worker, 'message', { signal })) as [Answer];
    this.#idle = setTimeout(() => void this.#dismiss(), IDLE_MS).unref();
    return answer;
  }
}

/** The worker's side of a `WorkerQueue`. */
export function answerJobs(work: (job: never) => unknown): void {
  parentPort?.on('message', (job: unknown) => parentPort?.postMessage(work(job as never)));
}
