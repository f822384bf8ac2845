// When a tournament's holes open and close.
import { ok, refuse, type Result } from '@under-par/engine';
import { LIMITS, type Plan, PRESET_RULES } from '@under-par/protocol';
import { Temporal } from 'temporal-polyfill';

import { after, msBetween } from '../../platform/clock';

export interface Window {
  readonly opensAt: Date;
  readonly closesAt: Date;
}

export type WindowError =
  | 'bad-hole-count'
  | 'window-too-short'
  | 'start-in-past'
  | 'too-far-ahead'
  | 'no-such-time'
  | 'unknown-time-zone';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** A start of "now" is a little in the past by the time that its form has been filled in. */
const LATENESS_MS = 5 * MINUTE_MS;

/** Checks windows that were given one by one. `earliest` is the first time at which one may open. */
export function checkWindows(
  windows: readonly Window[],
  now: Date,
  earliest = after(now, -LATENESS_MS),
): Result<readonly Window[], WindowError> {
  if (!isHoleCount(windows.length)) return refuse('bad-hole-count');
  for (const { opensAt, closesAt } of windows) {
    // Written so that a time beyond what a date can hold is refused too.
    if (!(msBetween(now, closesAt) <= LIMITS.daysOfTournament * DAY_MS)) {
      return refuse('too-far-ahead');
    }
    if (msBetween(opensAt, closesAt) < LIMITS.minHoleSeconds * 1000) {
      return refuse('window-too-short');
    }
    if (opensAt < earliest || closesAt <= now) return refuse('start-in-past');
  }
  return ok(windows);
}

export function windowsOf(plan: Plan, now: Date): Result<readonly Window[], WindowError> {
  const today = orNothing(() => zoned(now, plan.timeZone).startOfDay());
  if (!today) return refuse('unknown-time-zone');
  const wall = orNothing(() => Temporal.PlainDateTime.from(plan.start));
  const start = wall && orNothing(() => wall.toZonedDateTime(plan.timeZone));
  if (!wall || !start) return refuse('no-such-time');
  if (plan.holeCount !== undefined && !isHoleCount(plan.holeCount)) return refuse('bad-hole-count');
  if (plan.preset === 'league') {
    if (start.year > today.year + 2) return refuse('too-far-ahead');
    return checkWindows(leagueWindows(wall.toPlainDate(), plan), now, dateOf(today));
  }

  // When the clocks go forward, they skip an hour.
  if (!start.toPlainDateTime().equals(wall)) return refuse('no-such-time');
  const rules = PRESET_RULES[plan.preset];
  const lastsMs = (plan.minutes ?? rules.minutes) * MINUTE_MS;
  const everyMs = 'pauseSeconds' in rules ? lastsMs + 1000 * rules.pauseSeconds : 0;
  const windows = Array.from({ length: plan.holeCount ?? rules.holeCount }, (_, index) => {
    const opensAt = after(dateOf(start), index * everyMs);
    return { opensAt, closesAt: after(opensAt, lastsMs) };
  });
  return checkWindows(windows, now);
}

/** Each midnight is found on the calendar, because a day can have 23 hours or 25. */
function leagueWindows(first: Temporal.PlainDate, plan: Plan): Window[] {
  const midnight = (days: number): Date =>
    dateOf(first.add({ days }).toZonedDateTime(plan.timeZone));
  const days = plan.span === 'month' ? first.until(first.add({ months: 1 })).days : 7;
  return Array.from({ length: plan.holeCount ?? days }, (_, day) => ({
    opensAt: midnight(day),
    closesAt: midnight(day + PRESET_RULES.league.daysOpen),
  }));
}

/** A league's plan again: from the day after its last hole opens, or from today if that is past. */
export function planAfter(plan: Plan, holeCount: number, now: Date): Plan {
  const following = Temporal.PlainDate.from(plan.start).add({ days: holeCount });
  const today = zoned(now, plan.timeZone).toPlainDate();
  const start = Temporal.PlainDate.compare(following, today) < 0 ? today : following;
  return { ...plan, start: start.toString() };
}

/** The first time after `now` that a clock in a time zone shows a weekday (Monday is 1) and a time. */
export function nextWeekly(
  { weekday, time, timeZone }: { weekday: number; time: string; timeZone: string },
  now: Date,
): Date {
  const today = zoned(now, timeZone).toPlainDate();
  const inDays = (days: number): Date =>
    dateOf(today.add({ days }).toZonedDateTime({ timeZone, plainTime: time }));
  const days = (weekday - today.dayOfWeek + 7) % 7;
  return inDays(days) > now ? inDays(days) : inDays(days + 7);
}

function isHoleCount(count: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= LIMITS.holesInTournament;
}

function zoned(time: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time.getTime()).toZonedDateTimeISO(timeZone);
}

function dateOf({ epochMilliseconds }: Temporal.ZonedDateTime): Date {
  return new Date(epochMilliseconds);
}

/** Temporal throws on what it cannot read. */
function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
