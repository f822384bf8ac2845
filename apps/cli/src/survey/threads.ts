import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

import type { Job } from './survey-worker';

/** Has worker threads answer numbered parts of a job, each taking the next as soon as it is free. */
export async function shareOut(
  job: Job,
  threads: number,
  nextPart: () => number | undefined,
  onAnswer: (answer: unknown, part: number) => void,
): Promise<void> {
  async function keepBusy(worker: Worker): Promise<void> {
    for (let part = nextPart(); part !== undefined; part = nextPart()) {
      worker.postMessage(part);
      const [answer] = (await once(worker, 'message')) as [unknown];
      onAnswer(answer, part);
    }
  }

  const workers = Array.from({ length: threads }, () => startWorker(job));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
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
