import { workerRunner } from '@/state/worker-runner';

import type { Analysts } from './analysis';
import type { Jobs } from './jobs';

const start = (): Worker => new Worker(new URL('./review.worker.ts', import.meta.url));

/** A worker each, so that long work never holds up what the player is waiting for. */
export const analysts: Analysts = {
  prompt: workerRunner<Jobs>(start),
  patient: workerRunner<Jobs>(start),
};
