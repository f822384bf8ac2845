import { contestsWhere } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { openReplays } from './access-store';

export interface ExportedAttempt {
  readonly id: string;
  readonly contest: string;
  readonly contestId: string;
  readonly level: string | null;
  readonly rules: string;
  /** The whole deal, once the replay is open. */
  readonly board: string | null;
  readonly score: number;
  readonly cleanScore: number;
  readonly line: string;
  readonly startedAt: Date;
  readonly finalAt: Date | null;
  /** After a merge, another attempt at its contest counts instead. */
  readonly superseded: boolean;
  /** Each batch of actions, with its time from the start. */
  readonly log: readonly (readonly [ms: number, actions: string])[];
}

export const attemptData: PlayerData<{ attempts: ExportedAttempt[] }> = {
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
    await closeAll(
      tx,
      kept.map(({ id }) => id),
      now,
    );
    await tx.batch.deleteMany({ where: { attempt: { playerId } } });
  },

  async export(db, playerId, now) {
    const rows = await db.attempt.findMany({
      where: { playerId },
      orderBy: [{ startedAt: 'asc' }, { id: 'asc' }],
      include: { deal: true, batches: { orderBy: { seq: 'asc' } } },
    });
    const open = await openReplays(
      db,
      rows.map(({ id }) => id),
      { playerId, now },
    );
    const attempts = rows.map(({ id, deal, batches, startedAt, ...row }) => ({
      id,
      contest: row.contest,
      contestId: row.contestId,
      level: deal.level,
      rules: deal.rules,
      board: open.has(id) ? deal.board : null,
      score: row.bestScore,
      cleanScore: row.cleanScore,
      line: row.bestLine,
      startedAt,
      finalAt: row.finalAt,
      superseded: row.superseded,
      log: batches.map(({ at, actions }) => [msBetween(startedAt, at), actions] as const),
    }));
    return { attempts };
  },
};

/** Has a superseded attempt count in place of an untouched one. False if that has been played since. */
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
