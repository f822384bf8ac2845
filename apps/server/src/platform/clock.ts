/** Results are ranked by this time, never by a client's. Tests pass in their own clock. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export function after(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

/** Ignores nulls, and gives null if there is nothing else. */
export function earliest(times: readonly (Date | null)[]): Date | null {
  return times.reduce((first, time) => (time && (!first || time < first) ? time : first), null);
}

export function latest(first: Date, ...others: readonly (Date | null)[]): Date {
  return others.reduce<Date>((last, time) => (time && time > last ? time : last), first);
}

export function msBetween(earlier: Date, later: Date): number {
  return later.getTime() - earlier.getTime();
}
