import type { TimedLog } from '@under-par/protocol';
import { LRUCache } from 'lru-cache';

import type { Db } from '../../platform/db/database';
import { readTimedLogs } from './log-store';

const NO_ACTIONS: TimedLog = { actions: '', times: [] };

/**
 * Keeps what was worked out from final attempts' logs, which never change, so that asking for a
 * long one again and again costs no more than asking for a short one. It checks no access.
 */
export class LogCache<Value> {
  /** The longest log takes 200 kB. */
  readonly #kept = new LRUCache<string, Promise<Value>>({ max: 100, ttl: 60_000 });

  read(db: Db, attemptId: string, workOut: (log: TimedLog) => Value): Promise<Value> {
    const kept = this.#kept.get(attemptId);
    if (kept) return kept;
    const value = readTimedLogs(db, [attemptId]).then((logs) =>
      workOut(logs.get(attemptId) ?? NO_ACTIONS),
    );
    this.#kept.set(attemptId, value);
    value.catch(() => this.#kept.delete(attemptId));
    return value;
  }
}
