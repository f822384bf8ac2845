import * as z from 'zod';

import type { Day } from './day';
import { pageInput, type Place, type Placing } from './leaderboard';

export const MEDAL_RULES = {
  /** A week's leaderboard counts this many of a player's Medals, the best. */
  inWeek: 5,
  /** A handicap is the mean of the `best` of a player's `last` Medals, once they have `fewest`. */
  handicap: { fewest: 3, best: 8, last: 20 },
} as const;

const day = z.string().max(64).optional();

export const medalInput = z.object({ day }).default({});
export const medalBoardInput = pageInput
  .extend({ day, kind: z.enum(['day', 'week']).optional() })
  .default({});

export type MedalBoardInput = z.infer<typeof medalBoardInput>;

/** How a run was played: soundly, with a small loss, or with a mistake's worth. */
export type RunMark = 'sound' | 'slip' | 'mistake';

/** What made a Medal's score: it is `expected + lost + luck`. */
export interface MedalResult {
  readonly expected: number;
  readonly lost: number;
  readonly luck: number;
  /** One for the opening card, and one for each draw. */
  readonly marks: readonly RunMark[];
  /** Null if the operator has hidden it. */
  readonly placing: Placing | null;
  /** The player's, as they are now. */
  readonly streak: number;
  readonly handicap: number | null;
}

export interface MedalEntry {
  readonly attemptId: string;
  /** `unplayed` was only looked at before the day closed. `judging` waits for the solver. */
  readonly state: 'playing' | 'judging' | 'judged' | 'unplayed';
  readonly score: number;
  readonly result: MedalResult | null;
}

/** A day's Medal as one player has played it so far. It holds no card. */
export interface MedalView {
  readonly day: Day;
  /** By the server's clock. */
  readonly today: Day;
  readonly nextInMs: number;
  /** Null once the day has closed. */
  readonly closesInMs: number | null;
  readonly players: number;
  readonly entry: MedalEntry | null;
  /** Whether the caller has begun the Medal of the day before `today`, and can still finish it. */
  readonly late: boolean;
}

export interface MedalRow extends Place {
  readonly playerId: string;
  readonly name: string;
  /** For a week, these three are totals over the Medals that count. */
  readonly score: number;
  readonly lost: number;
  readonly luck: number;
  readonly medals: number;
  /** Only on a day's leaderboard, and once the replay is open to the caller. */
  readonly replayId: string | null;
}

export interface MedalBoard {
  readonly day: Day;
  /** Null for a past day on which no Medal was dealt. */
  readonly expected: number | null;
  /** Its day or its week has closed, so nobody can join it. */
  readonly final: boolean;
  readonly rows: readonly MedalRow[];
  readonly me: (MedalRow & Placing) | null;
  readonly players: number;
  /** The cursor of the next page. */
  readonly next: string | null;
}

export interface HandicapView {
  readonly handicap: number | null;
  /** The player's last Medals, the latest first, each with the handicap that it left. */
  readonly trend: readonly {
    readonly day: Day;
    readonly lost: number;
    readonly handicap: number | null;
  }[];
}
