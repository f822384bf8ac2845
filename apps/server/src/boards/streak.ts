import { type Day, daysBetween, type Streak } from '@under-par/protocol';

/** From the days with a result, in order. Today's round is not missed until it is over. */
export function streakOf(days: readonly Day[], today: Day): Streak {
  const runs = runsOf(days);
  const last = days.at(-1);
  const alive = last !== undefined && daysBetween(last, today) <= 1;
  return { current: alive ? (runs.at(-1) ?? 0) : 0, longest: longestStreak(days) };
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
