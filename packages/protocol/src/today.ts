import type { Day } from './day';
import type { Placing } from './leaderboard';

/** What happened to a player yesterday, and what waits for them today. */
export interface TodayView {
  /** By the server's clock. */
  readonly day: Day;
  readonly nextInMs: number;
  /** Null where they had no result. */
  readonly yesterday: { readonly medal: Placing | null; readonly round: Placing | null };
  readonly streak: number;
  /** Whether today has a result, so that the streak is safe. */
  readonly isKept: boolean;
  readonly medal: 'new' | 'begun' | 'done';
  /** The holes of today's round at which they have no result. */
  readonly holesLeft: number;
  /** For each of their tournaments, the open hole that closes first of those they have not finished. */
  readonly tournaments: readonly {
    readonly id: string;
    readonly name: string;
    readonly weekly: boolean;
    readonly hole: number;
    readonly closesAt: string;
  }[];
  /** Those that they were sent, or that are posted in their rooms, and have not begun. */
  readonly challenges: readonly { readonly id: string; readonly makerName: string }[];
}
