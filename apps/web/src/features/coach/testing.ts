import type { Cost } from '@under-par/solver/blind';

import type { Coach, Depth } from './coach';
import { runTask } from './tasks';

/** A coach on the test's own thread, with some states to spend at each depth. */
export function inlineCoach(states: Partial<Record<Depth, number>> = {}): Coach {
  return (async (task, input, { depth, signal, onProgress }) => {
    await Promise.resolve();
    signal.throwIfAborted();
    const budget: Cost = { bytes: 1e8, states: states[depth] ?? Infinity };
    return runTask(task, { ...input, budget }, (progress) => onProgress?.(progress));
  }) as Coach;
}
