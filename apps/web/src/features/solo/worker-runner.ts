import type { Runner } from './jobs';

/** No job takes nearly this long, so a worker that is silent for it has failed. */
const PATIENCE_MS = 8000;

interface Waiting {
  readonly resolve: (output: never) => void;
  readonly reject: (error: Error) => void;
  readonly timer: ReturnType<typeof setTimeout>;
}

/** Runs jobs in order in a Web Worker. If it fails they reject, and the next job starts another. */
export function workerRunner(): Runner {
  let worker: Worker | undefined;
  const waiting: Waiting[] = [];

  function fail(): void {
    worker?.terminate();
    worker = undefined;
    for (const { reject, timer } of waiting.splice(0)) {
      clearTimeout(timer);
      reject(new Error('The solver stopped'));
    }
  }

  function start(): Worker {
    const started = new Worker(new URL('./solver.worker.ts', import.meta.url));
    started.addEventListener('error', fail);
    started.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
      const oldest = waiting.shift();
      clearTimeout(oldest?.timer);
      oldest?.resolve(data as never);
    });
    return started;
  }

  return (job, input) =>
    new Promise((resolve, reject) => {
      (worker ??= start()).postMessage([job, input]);
      waiting.push({ resolve, reject, timer: setTimeout(fail, PATIENCE_MS) });
    });
}
