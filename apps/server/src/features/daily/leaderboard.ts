import {
  addDays,
  closeOf,
  type Day,
  type Histogram,
  type LeaderboardKind,
  mondayOf,
} from '@under-par/protocol';

import { fieldSize, type RankCounts } from '../leaderboards';

export interface Leaderboard {
  readonly kind: LeaderboardKind;
  readonly day: Day;
  readonly hole?: number | undefined;
  readonly clean?: boolean | undefined;
}

/** The name under which a leaderboard's rows are stored. */
export function leaderboardKey({ kind, day, hole, clean }: Leaderboard): string {
  // Any result keeps a streak, so there is no clean leaderboard of streaks.
  if (kind === 'streaks') return kind;
  const key = { day: hole ? `${day}/${hole}` : day, week: `week ${mondayOf(day)}`, perfects: kind };
  return clean ? `${key[kind]} clean` : key[kind];
}

/** Whether the last round that counts on a leaderboard has closed. */
export function isFinal({ kind, day }: Leaderboard, now: Date): boolean {
  return !isAllTime(kind) && now >= closeOf(kind === 'week' ? addDays(mondayOf(day), 6) : day);
}

export interface Total {
  readonly holes: number;
  readonly score: number;
}

/** More than twice any total, so that one more hole outranks every score. */
const HOLE_WEIGHT = 10_000;

/** One number that orders a leaderboard. On the all-time leaderboards, more is better. */
export function rankOf(kind: LeaderboardKind, { holes, score }: Total): number {
  return isAllTime(kind) ? -score : score - holes * HOLE_WEIGHT;
}

function totalOf(kind: LeaderboardKind, rank: number): Total {
  if (isAllTime(kind)) return { holes: 0, score: -rank };
  const holes = Math.round(-rank / HOLE_WEIGHT);
  return { holes, score: rank + holes * HOLE_WEIGHT };
}

/** The scores of those who played as many holes as a row with this rank, or as the leader. */
export function histogramOf(
  kind: LeaderboardKind,
  counts: RankCounts,
  rank = counts[0]?.rank ?? 0,
): Histogram {
  const { holes } = totalOf(kind, rank);
  const bars = counts.flatMap((other) => {
    const total = totalOf(kind, other.rank);
    return total.holes === holes ? { score: total.score, count: other.count } : [];
  });
  return { holes, bars };
}

/** The middle score on a hole's leaderboard: of two, the worse. */
export function medianScore(counts: RankCounts): number | null {
  let better = Math.floor(fieldSize(counts) / 2);
  const middle = counts.find(({ count }) => (better -= count) < 0);
  return middle ? totalOf('day', middle.rank).score : null;
}

function isAllTime(kind: LeaderboardKind): boolean {
  return kind === 'perfects' || kind === 'streaks';
}
