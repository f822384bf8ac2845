import { setTimeout as sleep } from 'node:timers/promises';

import { msBetween } from './clock';
import type { Environment } from './environment';

export interface Settler {
  /** Does the work that is due, and says when more will be. */
  settle(now: Date): Promise<Date | null>;
}

/** Shorter than any wait in a race, so a sweep always sees the next due time coming. */
const LONGEST_PAUSE_MS = 1000;
const SHORTEST_PAUSE_MS = 10;

/** Settles work as it falls due, until the function that it gives is called. */
export function startSweeper(
  { clock, log }: Pick<Environment, 'clock' | 'log'>,
  what: string,
  settler: Settler,
): () => Promise<void> {
  const stopped = new AbortController();
  const { signal } = stopped;

  async function sweep(): Promise<void> {
    while (!signal.aborted) {
      const next = await settler.settle(clock.now()).catch((error: unknown) => {
        log.error({ err: error }, `could not settle ${what}`);
      });
      const untilNext = next ? msBetween(clock.now(), next) : Infinity;
      const pause = Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, untilNext));
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }

  const sweeping = sweep();
  return () => {
    stopped.abort();
    return sweeping;
  };
}
