import { createTRPCClient, httpLink } from '@trpc/client';
import { VISITOR_HEADER } from '@under-par/protocol';
import type { AppRouter } from '@under-par/server';
import { headers } from 'next/headers';

/** A page does not wait longer than this for its preview. */
const TIMEOUT_MS = 3000;

/**
 * The API for code that runs on the server, such as a link preview. It asks as a stranger, so it
 * learns only what is open to all. The address is never taken from a request.
 */
export const serverApi = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: `${process.env.API_URL ?? ''}/api/trpc`,
      headers: visitorHeader,
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    }),
  ],
});

/** With it, rate limits count the call as the visitor's, not all such calls as one address's. */
async function visitorHeader(): Promise<Record<string, string>> {
  const visitor = (await headers()).get(VISITOR_HEADER);
  if (visitor === null) throw new Error('A shared page cannot call the API: see `kindOfPage`');
  return { [VISITOR_HEADER]: visitor };
}
