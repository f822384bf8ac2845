/** Named functions from plain data to plain data. */
type Jobs = Record<string, (input: never) => unknown>;

/** Runs a job somewhere. It rejects if that place has failed. */
export type Runner<Of extends Jobs> = <Name extends keyof Of>(
  job: Name,
  input: Parameters<Of[Name]>[0],
) => Promise<ReturnType<Of[Name]>>;

/** No job takes nearly this long, so a worker that does not answer by then has failed. */
const JOB_SECONDS = 8;
/** Only a download that has stalled takes this long, and the next job begins it again. */
const START_SECONDS = 60;

interface Waiting {
  readonly resolve: (output: never) => void;
  readonly reject: (error: Error) => void;
}

/** A worker's side: it says that it has started, and then answers each job with one message. */
export function serveJobs(run: (job: never, input: never) => unknown): void {
  addEventListener('message', ({ data }: MessageEvent<[never, never]>) =>
    postMessage(run(...data)),
  );
  postMessage('started');
}

/**
 * Runs jobs in order in a Web Worker that calls `serveJobs`. If it fails they reject, and the next
 * job starts another.
 */
export function workerRunner<Of extends Jobs>(create: () => Worker): Runner<Of> {
  let worker: Worker | undefined;
  let hasStarted = false;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  const waiting: Waiting[] = [];

  function fail(): void {
    clearInterval(watchdog);
    worker?.terminate();
    worker = undefined;
    hasStarted = false;
    for (const { reject } of waiting.splice(0)) reject(new Error('The solver stopped'));
  }

  /** Restarts the time-out. It counts timer ticks, so that time spent frozen does not count. */
  function restartWatchdog(): void {
    clearInterval(watchdog);
    if (waiting.length === 0) return;
    let secondsLeft = hasStarted ? JOB_SECONDS : START_SECONDS;
    watchdog = setInterval(() => {
      if (--secondsLeft === 0) fail();
    }, 1000);
  }

  function start(): Worker {
    const started = create();
    started.addEventListener('error', (event) => {
      // A download that failed is no bug to report: WebKit cuts one short whenever a page is left.
      if (!hasStarted) event.preventDefault();
      if (started === worker) fail();
    });
    started.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
      if (hasStarted) waiting.shift()?.resolve(data as never);
      hasStarted = true;
      restartWatchdog();
    });
    return started;
  }

  return (job, input) =>
    new Promise((resolve, reject) => {
      (worker ??= start()).postMessage([job, input]);
      if (waiting.push({ resolve, reject }) === 1) restartWatchdog();
    });
}
