import { addDays, type Day, dayOf, daysBetween, type Streak } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { findLateHoles, sumRounds } from './entry-store';

/** A player's streak now, or as it stood on an earlier day. */
export async function readStreak(
  db: Db,
  playerId: string,
  now: Date,
  through: Day = dayOf(now),
): Promise<Streak> {
  const days = (await sumRounds(db, playerId)).map(({ day }) => day);
  const isLate = (await findLateHoles(db, playerId, now)).length > 0;
  const played = days.filter((day) => day <= through);
  return streakOf(played, through, isLate ? addDays(dayOf(now), -1) : undefined);
}

/**
 * From the days with a result, in order. A day is not missed while a result can still be posted
 * for it: that is today, and an earlier one that is `open`. Until then it adds nothing.
 */
function streakOf(days: readonly Day[], today: Day, open?: Day): Streak {
  const played = new Set(days);
  let current = 0;
  for (let day = today; played.has(day) || day === today || day === open; day = addDays(day, -1)) {
    if (played.has(day)) current++;
  }
  return { current, longest: Math.max(current, longestStreak(days)) };
}

export function longestStreak(days: readonly Day[]): number {
  return Math.max(0, ...runsOf(days));
}

/** For each day, the length of the streak that it ends. */
function runsOf(days: readonly Day[]): number[] {
  let run = 0;
  return days.map((day, index) => {
    const previous = days[index - 1];
    run = previous !== undefined && daysBetween(previous, day) === 1 ? run + 1 : 1;
    return run;
  });
}
