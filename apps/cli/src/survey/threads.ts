import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

import { addTally, batchCount, dealsIn, type Tally } from '@under-par/solver';

import type { Job } from './survey-worker';

/** Solves a sample in worker threads, each taking the next batch as soon as it is free. */
export async function countInThreads(
  job: Job,
  threads: number,
  onProgress: (deals: number) => void,
): Promise<Tally> {
  const batches = batchCount(job.sample);
  const total: Tally = new Map();
  let next = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (next < batches) {
      worker.postMessage(next++);
      const [counts] = (await once(worker, 'message')) as [Tally];
      addTally(total, counts);
      onProgress(dealsIn(total));
    }
  }

  const workers = Array.from({ length: Math.min(threads, batches) }, () => startWorker(job));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}

function startWorker(workerData: Job): Worker {
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('./survey-worker.js', import.meta.url), { workerData });
  }
  // From source, a worker must register the TypeScript loader for itself.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const entry = JSON.stringify(new URL('./survey-worker.ts', import.meta.url));
  const code = `import(${loader}).then((tsx) => (tsx.register(), import(${entry})))`;
  return new Worker(code, { eval: true, workerData });
}
