import { refuse, type Refused, type Result } from '@under-par/engine';

import type { Backend } from '../solution';

/** Work, in pairs of heights and stock that are valued, and memory. */
export interface Cost {
  readonly states: number;
  readonly bytes: number;
}

export const DEFAULT_BUDGET: Cost = { states: Infinity, bytes: 1_000_000_000 };

export interface TaskOptions {
  /** The most that may be spent. What is left out is as in `DEFAULT_BUDGET`. */
  readonly budget?: Partial<Cost>;
  /** `typescript` forces the plain version. Otherwise it runs only where the kernel cannot. */
  readonly backend?: Backend;
}

/** An answer, or what it needs that the budget or the device would not give. */
export type Finished<Value> =
  Result<Value, 'over-budget' | 'out-of-memory', { needs: Cost }> | Refused<'cancelled'>;

/**
 * Work in steps of some milliseconds, each of which yields the share that is done. A worker can read
 * its messages between them. To cancel it, call `return`, as breaking out of a `for` loop does.
 */
export type Task<Value> = Generator<number, Finished<Value>, undefined>;

export interface Watcher {
  /** Called after each step with the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** An `AbortSignal`, or anything like one. It is read before each step. */
  readonly signal?: { readonly aborted: boolean };
}

const CANCELLED = refuse('cancelled');

/** Takes all of a task's steps. */
export function finish<Value>(task: Task<Value>, { onProgress, signal }: Watcher): Finished<Value> {
  while (!signal?.aborted) {
    const step = task.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
  task.return(CANCELLED);
  return CANCELLED;
}
