import type { Result } from '@under-par/engine';

import type { Problem } from './problem';
import { isPassing } from './query';

const RETRY_MS = 1500;

/**
 * Repeats a call that is safe to repeat until the server says yes or no, or the signal stops it.
 * `onTrouble` hears of each try that came to nothing.
 */
export async function insist<Value>(
  call: () => Promise<Result<Value, Problem>>,
  signal: AbortSignal,
  onTrouble: (problem: Problem) => void,
): Promise<Result<Value, Problem>> {
  let result = await call();
  while (!result.ok && isPassing(result.code) && !signal.aborted) {
    onTrouble(result.code);
    const failed = result;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    result = (signal.aborted as boolean) ? failed : await call();
  }
  return result;
}
