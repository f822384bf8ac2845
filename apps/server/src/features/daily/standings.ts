import { LEVELS } from '@under-par/engine';
import { type Day, mondayOf } from '@under-par/protocol';

import type { Standing } from '../leaderboards';
import type { PostedEntry } from './entry-store';
import { type Leaderboard, leaderboardKey, rankOf, type Total } from './leaderboard';
import { longestStreak } from './streak';

/** Posted results, added up: a round's, or a single hole's. */
export interface Sum {
  readonly day: Day;
  readonly holes: number;
  readonly score: number;
  readonly timeMs: number;
  readonly perfects: number;
  readonly cleanScore: number;
  readonly cleanMs: number;
  readonly cleanPerfects: number;
}

/** What a player has posted. */
export interface Results {
  /** Of all time, in order. */
  readonly rounds: readonly Sum[];
  /** At least those of the days in question. */
  readonly holes: readonly PostedEntry[];
  /** Those that count for a streak, in order. */
  readonly days: readonly Day[];
}

const ROUNDS_IN_WEEK = 5;

/** Every leaderboard that a result on these days can change, each once. */
export function leaderboardsOfDays(days: readonly Day[]): Leaderboard[] {
  const leaderboards = days.flatMap((day) =>
    [false, true].flatMap((clean): Leaderboard[] => [
      ...LEVELS.map((_, index) => ({ kind: 'day' as const, day, clean, hole: index + 1 })),
      ...(['day', 'week', 'perfects', 'streaks'] as const).map((kind) => ({ kind, day, clean })),
    ]),
  );
  return [
    ...new Map(
      leaderboards.map((leaderboard) => [leaderboardKey(leaderboard), leaderboard]),
    ).values(),
  ];
}

/** A player's row on a leaderboard, if they have one. */
export function standingOn(leaderboard: Leaderboard, results: Results): Standing | undefined {
  const result = resultOn(leaderboard, results);
  if (!result) return undefined;
  const { holes, score, timeMs, attemptId = null } = result;
  return {
    key: leaderboardKey(leaderboard),
    rank: rankOf(leaderboard.kind, result),
    holes,
    score,
    timeMs,
    attemptId,
  };
}

type Result = Total & { readonly timeMs: number; readonly attemptId?: string };

function resultOn({ kind, day, hole, clean }: Leaderboard, results: Results): Result | undefined {
  const counted = <S extends Sum>(sum: S): S =>
    clean
      ? { ...sum, score: sum.cleanScore, timeMs: sum.cleanMs, perfects: sum.cleanPerfects }
      : sum;
  switch (kind) {
    case 'day': {
      const entry = results.holes.find((played) => played.day === day && played.hole === hole);
      const sum = hole
        ? entry && sumOf(entry)
        : results.rounds.find((played) => played.day === day);
      return sum && counted(sum);
    }
    case 'week': {
      const monday = mondayOf(day);
      const rounds = results.rounds.filter(
        (played) => played.day >= monday && mondayOf(played.day) === monday,
      );
      return bestOfWeek(rounds.map(counted));
    }
    case 'perfects':
      return count(total(results.rounds.map(counted), 'perfects'));
    case 'streaks':
      return count(longestStreak(results.days));
  }
}

function sumOf(entry: PostedEntry): Sum & { attemptId: string } {
  const isPerfect = (score: number): number => Number(score === entry.perfect);
  return {
    ...entry,
    holes: 1,
    perfects: isPerfect(entry.score),
    cleanPerfects: isPerfect(entry.cleanScore),
  };
}

function bestOfWeek(rounds: readonly Sum[]): Result | undefined {
  if (rounds.length === 0) return undefined;
  const best = rounds
    .toSorted((a, b) => rankOf('day', a) - rankOf('day', b) || a.timeMs - b.timeMs)
    .slice(0, ROUNDS_IN_WEEK);
  return {
    holes: total(best, 'holes'),
    score: total(best, 'score'),
    // Attempts left open all day would overflow the column.
    timeMs: Math.min(total(best, 'timeMs'), 2 ** 31 - 1),
  };
}

function count(score: number): Result | undefined {
  return score > 0 ? { holes: 0, score, timeMs: 0 } : undefined;
}

function total(sums: readonly Sum[], field: Exclude<keyof Sum, 'day'>): number {
  return sums.reduce((sum, item) => sum + item[field], 0);
}
