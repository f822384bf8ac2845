import { type Level, LEVELS, ok, refuse, type Result } from '@under-par/engine';
import { type Day, dayOf, isDay } from '@under-par/protocol';

import type { StoredDeal } from '../deals';

export interface Hole {
  readonly id: string;
  readonly number: number;
  readonly level: Level;
  /** It has every card, so no view may include it while the hole is open. */
  readonly deal: StoredDeal;
  readonly perfect: number;
}

export interface Round {
  readonly day: Day;
  readonly number: number;
  readonly closesAt: Date;
  /** In order. */
  readonly holes: readonly Hole[];
}

/** The day that a caller names, or today. A day that has not begun does not exist. */
export function checkDay(text: string | undefined, now: Date): Result<Day, 'unknown-day'> {
  const today = dayOf(now);
  if (text === undefined) return ok(today);
  return isDay(text) && text <= today ? ok(text) : refuse('unknown-day');
}

export function isHole(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= LEVELS.length;
}
