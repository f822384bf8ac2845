import type { Result } from '@under-par/engine';
import type { SelfView } from '@under-par/protocol';

import type { api as Api } from '@/api/client';
import type { Problem } from '@/api/problem';
import { Store } from '@/state/store';

type Outcome = Promise<Result<SelfView | null, Problem>>;

/** Who is playing in this browser. There is nobody until something needs a name. */
export const player = new Store<SelfView | null>(null);

let asking: Outcome | undefined;
let entering: Outcome | undefined;

/** Learns who the cookie belongs to, once a page load unless that fails. */
export async function recallPlayer(): Outcome {
  const known = await (asking ??= remember((api) => api.player.me.query()));
  if (!known.ok) asking = undefined;
  return known;
}

/** Makes a guest if there is none. Calls that overlap share one, or each would make its own. */
export function enter(): Outcome {
  return (entering ??= remember((api) => api.player.enter.mutate({})).finally(() => {
    entering = undefined;
  }));
}

export function rename(name: string): Outcome {
  return remember((api) => api.player.rename.mutate({ name }));
}

async function remember(call: (api: typeof Api) => Promise<SelfView | null>): Outcome {
  // Solo play needs no API, so its page does not wait for this code.
  const client = await import('@/api/client').catch(() => undefined);
  if (!client) return { ok: false, code: 'unreachable' };
  const result = await client.outcome(call(client.api));
  if (result.ok && result.value) player.set(result.value);
  return result;
}
