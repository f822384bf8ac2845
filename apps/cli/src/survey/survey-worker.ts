import { parentPort, workerData } from 'node:worker_threads';

import type { Rules } from '@under-par/engine';
import { type Sample, tallyBatch } from '@under-par/solver';

export interface Job {
  readonly rules: Rules;
  readonly sample: Sample;
}

const { rules, sample } = workerData as Job;

parentPort?.on('message', (batch: number) => {
  parentPort?.postMessage(tallyBatch(rules, sample, batch));
});
