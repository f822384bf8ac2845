// Days on which the Medal keeps a streak, with or without a hole.
import type { Db } from '../../platform/db/database';
import type { StreakDay } from '../../platform/db/generated/client';

export function findStreakDays(db: Db, playerId: string): Promise<StreakDay[]> {
  return db.streakDay.findMany({ where: { playerId } });
}

export async function setStreakDay(tx: Db, day: StreakDay): Promise<void> {
  const key = { playerId: day.playerId, day: day.day };
  await tx.streakDay.upsert({ where: { playerId_day: key }, create: day, update: day });
}
