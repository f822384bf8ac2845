import type { Level } from '@under-par/engine';

import type { Db } from '../../platform/db/database';
import type { Environment } from '../environment';
import type { DealStock } from './stock';
import { claimDeal } from './store';

/** Takes a deal out of stock, and gives its id. */
export type TakeDeal = (level: Level) => Promise<string>;

class OutOfDeals extends Error {
  constructor(readonly level: Level) {
    super(`No ${level} deal is in stock`);
  }
}

/**
 * Runs a transaction that may take a deal. No transaction may wait for the solver, so with none in
 * stock it is rolled back, and runs again once one has been vetted.
 */
export async function dealing<Value>(
  env: Pick<Environment, 'db' | 'clock'>,
  stock: DealStock,
  work: (tx: Db, takeDeal: TakeDeal) => Promise<Value>,
): Promise<Value> {
  const taken: string[] = [];
  try {
    const value = await env.db.$transaction((tx) =>
      work(tx, async (level) => {
        const id = await claimDeal(tx, level, env.clock.now());
        if (id === undefined) throw new OutOfDeals(level);
        taken.push(id);
        return id;
      }),
    );
    if (taken.length > 0) stock.refill();
    return value;
  } catch (error) {
    if (!(error instanceof OutOfDeals)) throw error;
    await stock.add(error.level);
    return dealing(env, stock, work);
  }
}
