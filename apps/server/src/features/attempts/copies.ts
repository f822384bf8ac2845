import type { StoredAttempt } from './attempt';

export const GENERATION = { size: 10_000, ms: 60_000 } as const;

/**
 * The attempts that this node saved last. Any of them may be out of date, so a copy is good only
 * for building a write that the database then checks.
 *
 * They are kept in two generations, and one that is not saved again goes with the older.
 */
export class Copies {
  #young = new Map<string, StoredAttempt>();
  #old = new Map<string, StoredAttempt>();
  #turnsAt = 0;

  get(id: string): StoredAttempt | undefined {
    return this.#young.get(id) ?? this.#old.get(id);
  }

  keep(attempt: StoredAttempt, now: Date): void {
    if (this.#young.size >= GENERATION.size || now.getTime() >= this.#turnsAt) {
      [this.#old, this.#young] = [this.#young, new Map<string, StoredAttempt>()];
      this.#turnsAt = now.getTime() + GENERATION.ms;
    }
    this.#old.delete(attempt.id);
    this.#young.set(attempt.id, attempt);
  }
}
