import { createTRPCClient, httpLink, isTRPCClientError, type TRPCClientError } from '@trpc/client';
import { ok, refuse, type Result } from '@under-par/engine';
import type { AppRouter } from '@under-par/server';

import type { Problem } from './problem';
import { lastRefusal, waitSeconds } from './refusals';

const TIMEOUT_MS = 15_000;

export const api = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: '/api/trpc',
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    }),
  ],
});

/** A call's outcome as a result, so that no caller can forget that it may fail. */
export async function outcome<Value>(call: Promise<Value>): Promise<Result<Value, Problem>> {
  try {
    return ok(await call);
  } catch (error) {
    const { refusal, retryAfterSeconds } = refusalIn(error) ?? {};
    if (refusal === undefined) return refuse('unreachable');
    if (retryAfterSeconds !== undefined) waitSeconds.set(retryAfterSeconds);
    lastRefusal.set(refusal);
    return refuse(refusal);
  }
}

/** What the server said in refusing a call, if it was the server that failed it. */
export function refusalIn(error: unknown): TRPCClientError<AppRouter>['data'] {
  return isTRPCClientError<AppRouter>(error) ? error.data : undefined;
}
