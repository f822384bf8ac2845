import * as z from 'zod';

import { id } from './id';
import { pageInput, type Place, type Placing } from './leaderboard';

/** A rating is provisional from this deviation up. */
export const PROVISIONAL_DEVIATION = 110;
/** The rating board lists only those who have raced this many different people. */
export const RIVALS_TO_BE_LISTED = 5;

export const playerInput = z.object({ playerId: id });
export const ratingBoardInput = pageInput.default({});

export interface RatingView {
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
  readonly races: number;
}

/** A racer's rating at the start of a race, and what the race did to it. Both are whole numbers. */
export interface RatingChange {
  readonly before: number;
  readonly provisional: boolean;
  /** Null until the race has been rated. */
  readonly change: number | null;
}

export interface RatedRace {
  readonly raceId: string;
  readonly endedAt: string;
  readonly place: number | null;
  readonly racers: number;
  readonly score: number;
  readonly change: number;
  /** What was given back, because a rival in it has been banned. */
  readonly refund: number;
  /** The rating that it left. Null if a merge has since dropped that rating. */
  readonly rating: number | null;
}

export interface RatingHistory extends RatingView {
  /** The latest first. */
  readonly past: readonly RatedRace[];
}

export interface RatingRow extends Place {
  readonly playerId: string;
  readonly name: string;
  readonly rating: number;
  readonly races: number;
}

export interface RatingBoard {
  readonly rows: readonly RatingRow[];
  readonly me: (RatingRow & Placing) | null;
  readonly players: number;
  /** The cursor of the next page. */
  readonly next: string | null;
}
