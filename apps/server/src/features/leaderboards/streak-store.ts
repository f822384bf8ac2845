import { addDays, type Day, dayOf, type Streak } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { streakOf } from './streak';
import { readRounds } from './write-store';

/** A player's streak now, or as it stood on an earlier day. */
export async function readStreak(
  db: Db,
  playerId: string,
  now: Date,
  through: Day = dayOf(now),
): Promise<Streak> {
  const days = (await readRounds(db, playerId)).map(({ day }) => day);
  const isLate = (await findLateHoles(db, playerId, now)).length > 0;
  return streakOf(
    days.filter((day) => day <= through),
    through,
    isLate ? yesterdayAt(now) : undefined,
  );
}

/** The holes of yesterday's round that a player has begun, and can still finish. */
export async function findLateHoles(db: Db, playerId: string, now: Date): Promise<number[]> {
  const entries = await db.entry.findMany({
    where: { playerId, day: yesterdayAt(now), attempt: { finalAt: null, closesAt: { gt: now } } },
    orderBy: { hole: 'asc' },
    select: { hole: true },
  });
  return entries.map(({ hole }) => hole);
}

function yesterdayAt(now: Date): Day {
  return addDays(dayOf(now), -1);
}
