import * as z from 'zod';

import type { Day } from './day';
import { LIMITS } from './limits';

/** `day` is a round, or one hole of it. The last two are of all time. */
export const LEADERBOARD_KINDS = ['day', 'week', 'perfects', 'streaks'] as const;
export type LeaderboardKind = (typeof LEADERBOARD_KINDS)[number];

/** Which page of a leaderboard to read. `room` ranks that room's members among themselves. */
export const pageInput = z.object({
  room: z.string().max(64).optional(),
  cursor: z.string().max(256).optional(),
  limit: z.int().min(1).max(LIMITS.rowsInPage).optional(),
});

export const leaderboardInput = pageInput
  .extend({
    kind: z.enum(LEADERBOARD_KINDS).optional(),
    day: z.string().max(64).optional(),
    hole: z.number().optional(),
    clean: z.boolean().optional(),
  })
  .default({});

export type PageInput = z.infer<typeof pageInput>;
export type LeaderboardInput = z.infer<typeof leaderboardInput>;

export interface Place {
  readonly place: number;
  /** Whether somebody shares it. */
  readonly tied: boolean;
}

export interface Placing extends Place {
  /** The number of players on the leaderboard. */
  readonly of: number;
  /** The share of them, in percent, whose place is no better. */
  readonly percentile: number;
}

export interface HoleResult {
  readonly score: number;
  /** Null until the replay is open to the caller. */
  readonly replayId: string | null;
}

export interface LeaderboardRow extends Place {
  readonly playerId: string;
  readonly name: string;
  /** A score or a total. On the all-time leaderboards, a number of perfects or of days. */
  readonly score: number;
  /** How many holes a round's or a week's total covers. */
  readonly holes: number;
  readonly timeMs: number;
  /** Only on a hole's leaderboard, and once the replay is open to the caller. */
  readonly replayId: string | null;
  /** On a round's leaderboard, each hole's result. */
  readonly card: readonly (HoleResult | null)[] | null;
}

/** The scores of those who played as many holes as the caller, or else as the leader. */
export interface Histogram {
  readonly holes: number;
  /** Best first. */
  readonly bars: readonly { readonly score: number; readonly count: number }[];
}

export interface LeaderboardView {
  readonly day: Day;
  /** Its day or its week has closed, so nobody can join it. */
  readonly final: boolean;
  readonly rows: readonly LeaderboardRow[];
  readonly me: (LeaderboardRow & Placing) | null;
  readonly players: number;
  readonly histogram: Histogram;
  /** The cursor of the next page. */
  readonly next: string | null;
}

/** A place as golf prints it: `4`, or `T2` when it is shared. */
export function formatPlace({ place, tied }: Place, tie = 'T'): string {
  return `${tied ? tie : ''}${place}`;
}
