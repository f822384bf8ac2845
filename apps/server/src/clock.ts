/** The server's time, which alone ranks. Tests pass in their own. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export function after(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

export function msBetween(earlier: Date, later: Date): number {
  return later.getTime() - earlier.getTime();
}
