import type { Db } from '../db/database';

/** Tells every node that one of them is without Redis. */
export async function noteOutage(db: Db, until: Date): Promise<void> {
  await db.redisOutage.upsert({ where: { id: 1 }, create: { id: 1, until }, update: { until } });
}

export async function hasOutage(db: Db, now: Date): Promise<boolean> {
  return (await db.redisOutage.count({ where: { until: { gt: now } } })) > 0;
}
