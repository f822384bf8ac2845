import type { Level } from '@under-par/engine';

import type { Db } from '../../platform/db/database';
import type { RankedDeal } from './vetter-worker';

export async function insertDeal(db: Db, data: RankedDeal): Promise<void> {
  await db.deal.create({ data, select: { id: true } });
}

export async function countUnclaimed(db: Db): Promise<Map<string | null, number>> {
  const groups = await db.deal.groupBy({ by: ['level'], where: { claimedAt: null }, _count: true });
  return new Map(groups.map(({ level, _count }) => [level, _count]));
}

/** Takes a deal out of stock and gives its id. No two callers get the same one. */
export async function claimDeal(db: Db, level: Level, now: Date): Promise<string | undefined> {
  const [deal] = await db.$queryRaw<{ id: string }[]>`
    UPDATE deal SET "claimedAt" = ${now}
    WHERE id = (
      SELECT id FROM deal WHERE level = ${level} AND "claimedAt" IS NULL
      LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING id`;
  return deal?.id;
}
