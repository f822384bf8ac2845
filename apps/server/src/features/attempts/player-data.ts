import { contestsWhere } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { exportAttempts } from './export-store';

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

  export: (db, playerId, now) => Promise.resolve({ attempts: exportAttempts(db, playerId, now) }),
};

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
