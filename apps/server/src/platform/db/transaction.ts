import type { Database, Db } from './database';

const committing = new WeakMap<Db, (() => void)[]>();

/**
 * A transaction may wait for nothing but SQL. Work that finds something slow missing throws this:
 * it is rolled back, and runs again once `prepare` has made the thing.
 */
export class RetryAfter extends Error {
  constructor(readonly prepare: () => Promise<unknown>) {
    super('The transaction must run again');
  }
}

export async function transaction<Value>(
  db: Database,
  work: (tx: Db) => Promise<Value>,
): Promise<Value> {
  const effects: (() => void)[] = [];
  try {
    const value = await db.$transaction((tx) => {
      committing.set(tx, effects);
      return work(tx);
    });
    for (const effect of effects) effect();
    return value;
  } catch (error) {
    if (!(error instanceof RetryAfter)) throw error;
    await error.prepare();
    return transaction(db, work);
  }
}

/** Holds an effect, such as telling players, until what it tells of has been saved. */
export function afterCommit(tx: Db, effect: () => void): void {
  const effects = committing.get(tx);
  if (!effects) throw new Error('afterCommit needs the handle that `transaction` gave');
  effects.push(effect);
}
