import { contestsWhere, LIMITS, type TimedLog } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { openReplays } from './access-store';
import { unpackLog } from './log-store';

export const attemptData: PlayerData = {
  async merge(tx, { fromId, toId, clashes, now }) {
    const displaced = clashes.map(({ displacedId }) => displacedId);
    await closeAll(tx, displaced, now);
    await tx.attempt.updateMany({ where: { id: { in: displaced } }, data: { superseded: true } });
    await tx.attempt.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
  },

  async erase(tx, playerId, now) {
    const contest = { in: contestsWhere('outlivesPlayer', false) };
    await tx.attempt.deleteMany({ where: { playerId, contest } });
    const kept = await tx.attempt.updateManyAndReturn({
      where: { playerId },
      data: { hidden: true, line: '', bestLine: '', cleanLine: '' },
      select: { id: true },
    });
    const keptIds = kept.map(({ id }) => id);
    await closeAll(tx, keptIds, now);
    await tx.batch.deleteMany({ where: { attempt: { playerId } } });
  },

  async export(db, playerId, now) {
    const rows = await db.attempt.findMany({
      where: { playerId },
      orderBy: [{ startedAt: 'asc' }, { id: 'asc' }],
      include: { deal: true, batches: { orderBy: { seq: 'asc' } } },
    });
    const ids = rows.map(({ id }) => id);
    const open = await openReplays(db, ids, { playerId, now });
    const attempts = rows.map(({ id, deal, batches, startedAt, ...row }) => ({
      id,
      contest: row.contest,
      contestId: row.contestId,
      level: deal.level,
      rules: deal.rules,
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
    return { attempts };
  },
};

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

/** Makes a superseded attempt count instead of an untouched one, if that is still untouched. */
export async function reinstateAttempt(
  tx: Db,
  { id, untouchedId }: { id: string; untouchedId: string },
  now: Date,
): Promise<boolean> {
  const where = { id: untouchedId, superseded: false, seq: 0 };
  const { count } = await tx.attempt.updateMany({ where, data: { superseded: true } });
  if (count === 0) return false;
  await closeAll(tx, [untouchedId], now);
  await tx.attempt.updateMany({ where: { id }, data: { superseded: false } });
  return true;
}

async function closeAll(tx: Db, ids: readonly string[], now: Date): Promise<void> {
  // Raw SQL: one column is set from another.
  await tx.$executeRaw`
    UPDATE attempt SET "finalAt" = least("closesAt", ${now})
    WHERE id = ANY(${ids}) AND "finalAt" IS NULL`;
}
