/** A day in UTC, as YYYY-MM-DD. Days compare as text. */
export type Day = string;

const DAY_MS = 86_400_000;

/** How long after midnight an attempt that has begun may go on. */
const GRACE_MS = 30 * 60_000;

export function isDay(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || text < '1970') return false;
  const start = startOf(text);
  // Dates roll 30 February over into March.
  return !Number.isNaN(start.getTime()) && dayOf(start) === text;
}

export function dayOf(time: Date): Day {
  return time.toISOString().slice(0, 10);
}

export function startOf(day: Day): Date {
  return new Date(`${day}T00:00:00Z`);
}

export function closeOf(day: Day): Date {
  return new Date(startOf(day).getTime() + DAY_MS + GRACE_MS);
}

export function lastClosedDay(now: Date): Day {
  return dayOf(new Date(now.getTime() - DAY_MS - GRACE_MS));
}

export function addDays(day: Day, count: number): Day {
  return dayOf(new Date(startOf(day).getTime() + count * DAY_MS));
}

export function daysBetween(earlier: Day, later: Day): number {
  return (startOf(later).getTime() - startOf(earlier).getTime()) / DAY_MS;
}

export function mondayOf(day: Day): Day {
  return addDays(day, -((startOf(day).getUTCDay() + 6) % 7));
}
