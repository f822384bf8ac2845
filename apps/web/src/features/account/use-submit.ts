import type { Result } from '@under-par/engine';

import { type Problem, useProblemWords } from '@/api/problem';

type Submit = <Value>(
  pending: Promise<Result<Value, Problem>>,
  done?: (value: Value) => void,
) => Promise<string | undefined>;

/** Turns a call's result into what a form expects: an error message, or undefined. */
export function useSubmit(): Submit {
  const wordsFor = useProblemWords();
  return async (pending, done) => {
    const result = await pending;
    if (!result.ok) return wordsFor(result.code);
    done?.(result.value);
    return undefined;
  };
}
