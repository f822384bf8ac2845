import useSWRImmutable from 'swr/immutable';

import { coachInWorker } from '@/features/coach/coach';
import { storedCoach } from '@/features/medal/stored-coach';
import { startWorker } from '@/features/workers/start';
import { workerRunner } from '@/state/worker-runner';

import type { Subject } from '../subject';
import type { ReviewWorkers } from './analysis';
import type { Jobs } from './jobs';

const start = (): Worker => startWorker('review');

/** A worker each, so that long work never holds up what the player is waiting for. */
export const workers: ReviewWorkers = {
  foreground: workerRunner<Jobs>(start),
  background: workerRunner<Jobs>(start),
  coach: coachInWorker,
};

/** The server has judged a Medal already. With no undo, its log is its line. */
export function workersFor(subject: Subject): ReviewWorkers {
  if (subject.from !== 'server' || subject.view.contest !== 'medal') return workers;
  const { id, actions: line } = subject.view;
  return { ...workers, coach: storedCoach({ id, line }, workers.coach) };
}

/** Runs solver work and caches it under `key`. It is retried if the worker fails. */
export function useSolved<Value>(
  key: readonly unknown[],
  work: () => Promise<Value>,
): { value: Value | undefined; failed: boolean } {
  const { data, error } = useSWRImmutable<Value, Error>(key, work, { keepPreviousData: true });
  return { value: data, failed: error !== undefined };
}
