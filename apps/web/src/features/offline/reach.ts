import { isServerDown } from './pages';

/** How far a request got. When it is `silent`, the device has a network but no answer came. */
export type Reach = 'offline' | 'silent' | 'down' | 'up';

const RETRY_MS = 2000;
const PATIENCE_MS = 8000;

/** Asks for an address until it answers, and tells of each try. Gives the function that stops it. */
export function watchReach(address: string, tell: (reach: Reach) => void): () => void {
  const stop = new AbortController();
  let latest: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function drop(): void {
    latest?.abort();
    clearTimeout(timer);
  }

  async function ask(): Promise<void> {
    drop();
    const request = (latest = new AbortController());
    timer = setTimeout(() => request.abort(), PATIENCE_MS);
    const reach = await reachOf(address, request.signal);
    if (request !== latest || stop.signal.aborted) return;
    drop();
    tell(reach);
    if (reach !== 'up') timer = setTimeout(() => void ask(), RETRY_MS);
  }

  // Each of these is a reason not to wait: the last is a tab or a phone waking up.
  for (const event of ['online', 'offline', 'visibilitychange']) {
    addEventListener(event, () => void ask(), { signal: stop.signal });
  }
  void ask();
  return () => {
    stop.abort();
    drop();
  };
}

async function reachOf(address: string, signal: AbortSignal): Promise<Reach> {
  try {
    // Even a device that says it is offline may reach a server on that same device.
    return isServerDown(await fetch(address, { cache: 'no-store', signal })) ? 'down' : 'up';
  } catch {
    return navigator.onLine ? 'silent' : 'offline';
  }
}
