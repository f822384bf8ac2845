// Server components use this too, so it must not import the browser's stores.
import { isTRPCClientError, type TRPCClientError } from '@trpc/client';
import { ok, refuse, type Result } from '@under-par/engine';
import type { AppRouter } from '@under-par/server';

import type { Problem } from './problem';

/** A call's outcome as a result, so that no caller can forget that it may fail. */
export async function plainOutcome<Value>(call: Promise<Value>): Promise<Result<Value, Problem>> {
  try {
    return ok(await call);
  } catch (error) {
    return refuse(refusalIn(error)?.refusal ?? 'unreachable');
  }
}

/** What the server said in refusing a call, if it was the server that failed it. */
export function refusalIn(error: unknown): TRPCClientError<AppRouter>['data'] {
  return isTRPCClientError<AppRouter>(error) ? error.data : undefined;
}
