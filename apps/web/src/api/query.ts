import useSWR, { mutate } from 'swr';

import { onPlayerChange } from '@/features/players/player';

import { outcome } from './client';
import { isTemporary, type Problem, type Temporary } from './problem';

export interface Query<Value> {
  /** The latest answer. It stays while later ones fail. */
  readonly data: Value | undefined;
  readonly problem: Problem | undefined;
}

const RETRY_MS = 3000;

/** Whether the server refused for good, so that an earlier answer must not stay on the page. */
export function isRefused(problem: Problem | undefined): problem is Exclude<Problem, Temporary> {
  return problem !== undefined && !isTemporary(problem);
}

class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

/**
 * Asks the server, and again when the tab comes back or every `everyMs` while it is visible.
 * The key names the call and all its input; with none, nothing is asked.
 */
export function useQuery<Value>(
  key: readonly unknown[] | null,
  call: () => Promise<Value>,
  everyMs = 0,
): Query<Value> {
  const { data, error } = useSWR<Value, Failure>(
    key,
    async () => {
      const result = await outcome(call());
      if (!result.ok) throw new Failure(result.code);
      return result.value;
    },
    {
      refreshInterval: everyMs,
      // An answer from a moment ago may be from before the player's last move.
      dedupingInterval: 0,
      focusThrottleInterval: 1000,
      onErrorRetry({ problem }, _key, _config, ask, options) {
        if (isTemporary(problem)) setTimeout(() => void ask(options), RETRY_MS);
      },
    },
  );
  return { data, problem: error?.problem };
}

/** Asks every query on the page again. Their answers stay until the new ones come. */
export async function askAgain(): Promise<void> {
  await mutate(() => true);
}

onPlayerChange((before, after) => {
  // What one player was told must not be shown to the next.
  if (before && before.id !== after?.id) void mutate(() => true, undefined);
  else void askAgain();
});
