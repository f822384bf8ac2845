import type { Db } from '../db/database';

/** The members who were watching a room when it was last looked at. */
export async function findNotedWatchers(db: Db, code: string): Promise<string[]> {
  const members = await db.member.findMany({
    where: { room: { code }, watching: true },
    select: { playerId: true },
  });
  return members.map(({ playerId }) => playerId);
}

/** Tells every node that one of them is without Redis. */
export async function noteOutage(db: Db, until: Date): Promise<void> {
  await db.redisOutage.upsert({ where: { id: 1 }, create: { id: 1, until }, update: { until } });
}

export async function hasOutage(db: Db, now: Date): Promise<boolean> {
  return (await db.redisOutage.count({ where: { until: { gt: now } } })) > 0;
}
