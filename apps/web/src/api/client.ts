import { createTRPCClient, httpLink, isTRPCClientError } from '@trpc/client';
import { ok, refuse, type Result } from '@under-par/engine';
import type { AppRouter } from '@under-par/server';

import type { Problem } from './problem';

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
    const refusal = isTRPCClientError<AppRouter>(error) ? error.data?.refusal : undefined;
    return refuse(refusal ?? 'unreachable');
  }
}
