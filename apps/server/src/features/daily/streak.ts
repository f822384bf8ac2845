import { addDays, closeOf, type Day, dayOf, daysBetween, type Streak } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { findEntries, type OwnEntry, sumRounds } from './entry-store';
import { findStreakDays } from './streak-store';

/** A player's streak now, or as it stood on an earlier day. `entries` must include yesterday's. */
export async function readStreak(
  db: Db,
  playerId: string,
  now: Date,
  through: Day = dayOf(now),
  entries?: readonly OwnEntry[],
): Promise<Streak> {
  const yesterday = addDays(dayOf(now), -1);
  const others = await findStreakDays(db, playerId);
  const days = daysPlayed(await sumRounds(db, playerId), others);
  const late = lateHolesIn(entries ?? (await findEntries(db, playerId, [yesterday])), now);
  const isOpen =
    late.length > 0 || (now < closeOf(yesterday) && others.some(({ day }) => day === yesterday));
  const played = days.filter((day) => day <= through);
  return streakOf(played, through, isOpen ? yesterday : undefined);
}

/** The days with a result, in order: at a hole, or at something else that keeps a streak. */
export function daysPlayed(
  rounds: readonly { day: Day }[],
  others: readonly { day: Day; kept: boolean }[],
): Day[] {
  const days = [...rounds, ...others.filter(({ kept }) => kept)].map(({ day }) => day);
  return [...new Set(days)].sort();
}

/** The holes of yesterday's round that a player has begun, and can still finish. */
export function lateHolesIn(entries: readonly OwnEntry[], now: Date): number[] {
  return entries
    .filter(({ day, attempt }) => day < dayOf(now) && !attempt.finalAt && attempt.closesAt > now)
    .map(({ hole }) => hole);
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
