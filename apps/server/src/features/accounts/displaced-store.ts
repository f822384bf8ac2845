import type { Db } from '../../platform/db/database';

/** A played attempt that does not count, because one with no action does. */
export interface Displaced {
  readonly id: string;
  readonly playerId: string;
  readonly contest: 'hole' | 'challenge';
  readonly untouchedId: string;
}

/** Of several at one contest, the earliest. Races are left out: there the better seat was kept. */
export function findDisplaced(db: Db): Promise<Displaced[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (untouched.id)
      played.id, played."playerId", played.contest, untouched.id AS "untouchedId"
    FROM attempt played JOIN attempt untouched USING ("contestId", "playerId")
    WHERE played.superseded AND played.seq > 0 AND NOT played.hidden
      AND played.contest IN ('hole', 'challenge')
      AND NOT untouched.superseded AND untouched.seq = 0
    ORDER BY untouched.id, played."startedAt", played.id`;
}

/** Has the played attempt count. Says false if the other has been played or dealt with since. */
export async function swap(tx: Db, { id, untouchedId }: Displaced, now: Date): Promise<boolean> {
  const ended = await tx.$executeRaw`
    UPDATE attempt SET superseded = true, "finalAt" = coalesce("finalAt", least("closesAt", ${now}))
    WHERE id = ${untouchedId} AND NOT superseded AND seq = 0`;
  if (ended === 0) return false;
  await tx.attempt.updateMany({ where: { id }, data: { superseded: false } });
  return true;
}
