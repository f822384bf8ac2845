import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';

/** Our workers compute in WebAssembly memory, so the default young heap of 48 MB is wasted. */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 3 };

/** `entry` is a file beside the caller's, without its extension. The CLI's build must list it. */
export function startWorker(entry: URL, workerData?: unknown): Worker {
  const options = { workerData, resourceLimits: SMALL_HEAP };
  const isBundled = !import.meta.url.endsWith('.ts');
  if (isBundled) return new Worker(new URL(`${entry.href}.js`), options);

  // A worker does not inherit the TypeScript loader, so it registers its own first.
  const loader = import.meta.resolve('tsx/esm/api');
  const code = `import(${JSON.stringify(loader)}).then((tsx) => {
    tsx.register();
    return import(${JSON.stringify(`${entry.href}.ts`)});
  })`;
  return new Worker(code, { ...options, eval: true });
}

/** An idle worker holds about 15 MB, and a new one starts faster than a race counts down. */
const IDLE_MS = 20_000;

/** Does jobs in a worker thread, one at a time, so that they never block the event loop. */
export class WorkerQueue<Job, Answer> {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;
  readonly #stopped = new AbortController();

  /** The worker at `entry` calls `answerJobs`. */
  constructor(private readonly entry: URL) {}

  run(job: Job): Promise<Answer> {
    const answer = this.#queue.then(() => this.#send(job));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await this.#terminate();
  }

  async #terminate(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #send(job: Job): Promise<Answer> {
    const { signal } = this.#stopped;
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    // If the worker crashes, only the current job fails: the next one starts a new worker.
    this.#worker ??= startWorker(this.entry).on('error', () => (this.#worker = undefined));
    this.#worker.postMessage(job);
    const [answer] = (await once(this.#worker, 'message', { signal })) as [Answer];
    this.#idle = setTimeout(() => void this.#terminate(), IDLE_MS).unref();
    return answer;
  }
}

/** The worker's side of a `WorkerQueue`. */
export function answerJobs(work: (job: never) => unknown): void {
  parentPort?.on('message', (job: unknown) => parentPort?.postMessage(work(job as never)));
}

/**
 * For a worker whose jobs a visitor chooses: when the cores are busy, the rest of the server goes
 * first. Only Linux has a priority for each thread. Elsewhere this would slow the whole process.
 */
export function giveWayToRequests(): void {
  const { PRIORITY_BELOW_NORMAL } = constants.priority;
  // Only root may raise a priority, and the server may have been started with a lower one.
  if (process.platform === 'linux') setPriority(Math.max(getPriority(), PRIORITY_BELOW_NORMAL));
}
