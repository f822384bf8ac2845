// What the operator's commands ask for. They can run with no server, so they need only a database.
import { ok, type Result } from '@under-par/engine';
import type { ActView, ModerationRow } from '@under-par/protocol';

import type { Database } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import { findActs } from './act-store';
import { type Act, type ActError, perform } from './acts';
import { type Complaint, findReports, readQueue } from './report-store';
import { findPlayers, type FoundPlayer } from './search-store';

export type Order =
  | { readonly task: 'find'; readonly text: string }
  | { readonly task: 'queue' | 'log' }
  | ({ readonly task: 'act' } & Act);

export interface QueuedPlayer extends ModerationRow {
  readonly open: readonly Complaint[];
}

/** The players that an order found or changed, as they now are; or the queue; or the log. */
export type Outcome = Result<
  | { readonly players: readonly FoundPlayer[] }
  | { readonly queue: readonly QueuedPlayer[] }
  | { readonly log: readonly ActView[] },
  ActError
>;

export async function carryOut(db: Database, order: Order, now: Date): Promise<Outcome> {
  switch (order.task) {
    case 'find':
      return ok({ players: await findPlayers(db, order.text) });
    case 'queue':
      return ok({ queue: await readQueueInFull(db) });
    case 'log':
      return ok({ log: await findActs(db, {}) });
    case 'act': {
      const done = await transaction(db, (tx) => perform(tx, order, { moderatorId: null, now }));
      if (!done.ok) return done;
      return ok({
        players: (await findPlayers(db, done.value)).filter(({ id }) => id === done.value),
      });
    }
  }
}

async function readQueueInFull(db: Database): Promise<QueuedPlayer[]> {
  const queue = [];
  for (const row of (await readQueue(db)).rows) {
    const reports = await findReports(db, row.playerId);
    queue.push({ ...row, open: reports.filter(({ closedAt }) => closedAt === null) });
  }
  return queue;
}
