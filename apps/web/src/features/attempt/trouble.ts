import { type Problem, useProblemWords } from '@/api/problem';

import type { LineStatus } from './line';

/** From here on, a table counts down the actions that its attempt has left. */
export const WARN_AT_ACTIONS_LEFT = 500;

/** What is wrong, in words. The line's trouble goes before a refused call's. */
export function useTrouble(
  { status, problem }: { readonly status: LineStatus; readonly problem?: Problem | undefined },
  reconnecting: string,
): string | undefined {
  const wordsFor = useProblemWords();
  if (status === 'down') return reconnecting;
  return status === 'up' ? problem && wordsFor(problem) : wordsFor(status);
}
