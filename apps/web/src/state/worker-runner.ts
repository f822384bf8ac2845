/** Named functions from plain data to plain data. */
type Jobs = Record<string, (input: never) => unknown>;

/** Runs a job somewhere. It rejects if that place has failed. */
export type Runner<Of extends Jobs> = <Name extends keyof Of>(
  job: Name,
  input: Parameters<Of[Name]>[0],
) => Promise<ReturnType<Of[Name]>>;

/** No job takes nearly this long, so a worker that is silent for it has failed. */
const PATIENCE_MS = 8000;

interface Waiting {
  readonly resolve: (output: never) => void;
  readonly reject: (error: Error) => void;
  readonly timer: ReturnType<typeof setTimeout>;
}

/**
 * Runs jobs in order in a Web Worker, which answers each `[job, input]` with one message. If it
 * fails they reject, and the next job starts another.
 */
export function workerRunner<Of extends Jobs>(create: () => Worker): Runner<Of> {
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
    const started = create();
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
