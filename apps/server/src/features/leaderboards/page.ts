import type { Placing } from '@under-par/protocol';

/** A player's row on a leaderboard. The feature that fills the leaderboard works it out. */
export interface Standing {
  /** Names the leaderboard. */
  readonly key: string;
  /** Lower is better, and equal ranks share a place. */
  readonly rank: number;
  readonly holes: number;
  readonly score: number;
  /** Orders the rows within a place. */
  readonly timeMs: number;
  readonly attemptId: string | null;
}

/** How many rows of a leaderboard have each rank, best first. */
export type RankCounts = readonly { readonly rank: number; readonly count: number }[];

export function fieldSize(counts: RankCounts): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

export function placingOf(counts: RankCounts, rank: number): Placing {
  const of = fieldSize(counts);
  const ahead = fieldSize(counts.filter((other) => other.rank < rank));
  const tied = counts.some((other) => other.rank === rank && other.count > 1);
  return { place: ahead + 1, tied, of, percentile: Math.floor((100 * (of - ahead)) / of) };
}

/** Where a row stands in its leaderboard's order. A page begins after one. */
export interface Cursor {
  readonly rank: number;
  readonly timeMs: number;
  readonly playerId: string;
}

export function makeCursor({ rank, timeMs, playerId }: Cursor): string {
  return `${rank}.${timeMs}.${playerId}`;
}

export function parseCursor(text: string): Cursor | undefined {
  const [, rank, timeMs, playerId] = /^(-?\d{1,9})\.(\d{1,10})\.([\w-]{1,64})$/.exec(text) ?? [];
  if (playerId === undefined || Number(timeMs) >= 2 ** 31) return undefined;
  return { rank: Number(rank), timeMs: Number(timeMs), playerId };
}
