import { createTRPCClient, httpLink } from '@trpc/client';
import type { Result } from '@under-par/engine';
import type { AppRouter } from '@under-par/server';

import { plainOutcome, refusalIn } from './outcome';
import { lastRefusal, type Problem, waitSeconds } from './problem';

const TIMEOUT_MS = 15_000;

export const api = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: '/api/trpc',
      // A call that brings its own signal sets its own time limit.
      fetch: (url, init) =>
        fetch(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(TIMEOUT_MS) }),
    }),
  ],
});

/** A call's outcome as a result. A refusal is also published in `lastRefusal`. */
export function outcome<Value>(call: Promise<Value>): Promise<Result<Value, Problem>> {
  call.catch((error: unknown) => {
    const { refusal, retryAfterSeconds } = refusalIn(error) ?? {};
    if (retryAfterSeconds !== undefined) waitSeconds.set(retryAfterSeconds);
    if (refusal !== undefined) lastRefusal.set(refusal);
  });
  return plainOutcome(call);
}
