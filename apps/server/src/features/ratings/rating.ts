import { type RatingView, RIVALS_TO_BE_LISTED } from '@under-par/protocol';

import { after, msBetween } from '../../platform/clock';
import type { Standing } from '../leaderboards';
import { afterIdling, daysUntilProvisional, isProvisional, NEW_PLAYER, type Skill } from './glicko';

/** The key of the rating board. Its rows hold the rating as `score`, and the races as `holes`. */
export const BOARD_KEY = 'rating';

const DAY_MS = 86_400_000;

/** A player's rating, as their last rated race left it. */
export interface Rating extends Skill {
  readonly playerId: string;
  readonly races: number;
  /** How many different people they have raced. It is counted only up to what the board needs. */
  readonly rivals: number;
  readonly ratedAt: Date;
}

/** A player's skill now, whether or not they have been rated. */
export function skillAt(rating: Rating | undefined, now: Date): Skill {
  return rating ? afterIdling(rating, msBetween(rating.ratedAt, now) / DAY_MS) : NEW_PLAYER;
}

export function ratingView(rating: Rating | undefined, now: Date): RatingView {
  const skill = skillAt(rating, now);
  return {
    rating: Math.round(skill.rating),
    // Down, so that a rating that is not provisional never shows the deviation of one that is.
    deviation: Math.floor(skill.deviation),
    provisional: isProvisional(skill),
    races: rating?.races ?? 0,
  };
}

/** When a player leaves the rating board unless they race again. Null if they are not on it. */
export function listedUntil(rating: Rating, now: Date): Date | null {
  const until = after(rating.ratedAt, Math.ceil(daysUntilProvisional(rating) * DAY_MS));
  const isListed = rating.rivals >= RIVALS_TO_BE_LISTED && !isProvisional(rating) && until > now;
  return isListed ? until : null;
}

export function standingOf({ rating, races }: Rating): Standing {
  const score = Math.round(rating);
  return { key: BOARD_KEY, rank: -score, holes: races, score, timeMs: 0, attemptId: null };
}
