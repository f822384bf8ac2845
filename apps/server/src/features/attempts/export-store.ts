import { LIMITS, type TimedLog } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { Pages } from '../../platform/json-text';
import { openReplays } from './access-store';
import { unpackLog } from './log-store';

const ATTEMPTS_IN_PAGE = 100;
/** A page ends with the attempt that takes it past this many actions. */
const ACTIONS_IN_PAGE = 2000;

/** A player's attempts as their export lists them, the earliest first. */
export async function* exportAttempts(db: Db, playerId: string, now: Date): Pages<object> {
  const orderBy = [{ startedAt: 'asc' } as const, { id: 'asc' } as const];
  const all = await db.attempt.findMany({
    where: { playerId },
    orderBy,
    select: { id: true, seq: true },
  });
  for (const ids of inPages(all)) {
    const rows = await db.attempt.findMany({
      where: { id: { in: ids } },
      orderBy,
      include: { deal: true, batches: { orderBy: { seq: 'asc' } } },
    });
    // The player may have been deleted meanwhile.
    if (rows.length === 0) continue;
    const open = await openReplays(db, ids, { playerId, now });
    yield rows.map(({ id, deal, batches, startedAt, ...row }) => ({
      id,
      contest: row.contest,
      contestId: row.contestId,
      level: deal.level,
      rules: deal.rules,
      undo: row.undo,
      // The whole deal, once the replay is open.
      board: open.has(id) ? deal.board : null,
      score: row.bestScore,
      cleanScore: row.cleanScore,
      line: row.bestLine,
      startedAt,
      finalAt: row.finalAt,
      superseded: row.superseded,
      // Each batch of actions, with its time from the start.
      log: batches.flatMap(({ at, actions, times }) =>
        times === null
          ? [[msBetween(startedAt, at), actions]]
          : batchesOf(unpackLog({ actions, times })),
      ),
    }));
  }
}

function* inPages(attempts: readonly { id: string; seq: number }[]): Generator<string[]> {
  const ids: string[] = [];
  let actions = 0;
  for (const { id, seq } of attempts) {
    actions += seq;
    if (ids.push(id) < ATTEMPTS_IN_PAGE && actions < ACTIONS_IN_PAGE) continue;
    yield ids.splice(0);
    actions = 0;
  }
  if (ids.length > 0) yield ids;
}

/** Actions that were taken at one moment share a batch. */
function batchesOf({ actions, times }: TimedLog): [ms: number, actions: string][] {
  const batches: [number, string][] = [];
  for (const [seq, time] of times.entries()) {
    const last = batches.at(-1);
    if (last?.[0] === time && last[1].length < LIMITS.actionsInBatch)
      last[1] += actions.charAt(seq);
    else batches.push([time, actions.charAt(seq)]);
  }
  return batches;
}
