import type { Level, Rules } from '@under-par/engine';
import * as z from 'zod';

import type { Day } from './day';
import { id } from './id';
import type { Placing } from './leaderboard';

const day = z.string().max(64).optional();

export const roundInput = z.object({ day }).default({});
export const holeInput = z.object({ day, hole: z.number() });
export const cardInput = z.object({ day, playerId: id });
export const calendarInput = z.object({ month: z.string().max(64).optional() }).default({});

export type HoleInput = z.infer<typeof holeInput>;

/** The caller's attempt at a hole, without its cards. */
export interface EntryView {
  readonly attemptId: string;
  readonly best: number;
  /**
   * The result on the leaderboard: the best when a line last ended, or when the card was signed.
   */
  readonly posted: number | null;
  readonly final: boolean;
  /** Made final by the day's close, not by signing. If it has no action, it posted nothing. */
  readonly expired: boolean;
  readonly placing: Placing | null;
}

export interface HoleView {
  readonly hole: number;
  readonly level: Level;
  readonly perfect: number;
  /** The median of the results that have been posted, the worse of two. Null if there is none. */
  readonly field: number | null;
  readonly entry: EntryView | null;
}

export interface Streak {
  /** Days in a row with a result. A day on which one can still be posted is not yet missed. */
  readonly current: number;
  readonly longest: number;
}

export interface RoundView {
  readonly day: Day;
  readonly number: number;
  /** By the server's clock. */
  readonly today: Day;
  readonly nextRoundInMs: number;
  /** Null once the day has closed. */
  readonly closesInMs: number | null;
  readonly holes: readonly HoleView[];
  readonly players: number;
  readonly placing: Placing | null;
  readonly streak: Streak;
  /** The holes of the day before `today` that the caller has begun, and can still finish. */
  readonly lateHoles: readonly number[];
}

/** A player's posted results on one day, as anyone may see them. */
export interface CardView {
  readonly day: Day;
  readonly number: number;
  readonly name: string;
  readonly holes: readonly {
    readonly level: Level;
    readonly perfect: number;
    readonly score: number | null;
  }[];
  readonly placing: Placing | null;
  /** As it stood on that day. */
  readonly streak: number;
}

export interface PracticeView {
  readonly rules: Rules;
  readonly board: string;
}

export interface CalendarView {
  /** YYYY-MM. */
  readonly month: string;
  /** The day of round 1. */
  readonly first: Day;
  readonly today: Day;
  /** The caller's rounds in that month. */
  readonly played: readonly { readonly day: Day; readonly holes: number; readonly total: number }[];
}

/** For each level, the median strokes above perfect at the last week's holes. Null with too few results. */
export type TypicalView = readonly { readonly level: Level; readonly offPerfect: number | null }[];
