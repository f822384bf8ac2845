import { parentPort, workerData } from 'node:worker_threads';

import { type Rules, startPosition } from '@under-par/engine';
import { type Sample, tallyBatch } from '@under-par/solver';
import { playBlind, sampledDeal } from '@under-par/solver/blind';

export interface Job {
  readonly rules: Rules;
  readonly sample: Sample;
  /** For a blind survey, whose parts are single deals in place of batches: each one's memory. */
  readonly blind?: { readonly bytes: number };
}

const { rules, sample, blind } = workerData as Job;

parentPort?.on('message', (part: number) => {
  parentPort?.postMessage(
    blind
      ? playBlind(startPosition(rules, sampledDeal(sample, part)), { budget: blind })
      : tallyBatch(rules, sample, part),
  );
});
