import { addDays, closeOf, type Day, type LeaderboardKind, mondayOf } from '@under-par/protocol';

export interface Board {
  readonly kind: LeaderboardKind;
  readonly day: Day;
  readonly hole?: number | undefined;
  readonly clean?: boolean | undefined;
}

/** The name under which a board's rows are stored. */
export function boardKey({ kind, day, hole, clean }: Board): string {
  // Any result keeps a streak.
  if (kind === 'streaks') return kind;
  const key = { day: hole ? `${day}/${hole}` : day, week: `week ${mondayOf(day)}`, perfects: kind };
  return clean ? `${key[kind]} clean` : key[kind];
}

/** Whether the last round that counts on a board has closed. */
export function isFinal({ kind, day }: Board, now: Date): boolean {
  return !isAllTime(kind) && now >= closeOf(kind === 'week' ? addDays(mondayOf(day), 6) : day);
}

export interface Merit {
  readonly holes: number;
  readonly score: number;
}

/** More than twice any total, so that one more hole outranks every score. */
const HOLE_WEIGHT = 10_000;

/** One number that orders a board. On the all-time boards, more is better. */
export function rankOf(kind: LeaderboardKind, { holes, score }: Merit): number {
  return isAllTime(kind) ? -score : score - holes * HOLE_WEIGHT;
}

export function meritOf(kind: LeaderboardKind, rank: number): Merit {
  if (isAllTime(kind)) return { holes: 0, score: -rank };
  const holes = Math.round(-rank / HOLE_WEIGHT);
  return { holes, score: rank + holes * HOLE_WEIGHT };
}

function isAllTime(kind: LeaderboardKind): boolean {
  return kind === 'perfects' || kind === 'streaks';
}
