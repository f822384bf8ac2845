import { LEVELS } from '@under-par/engine';
import { type Day, mondayOf } from '@under-par/protocol';

import { type Board, boardKey, type Merit, rankOf } from './board';
import { longestStreak } from './streak';

export interface Standing extends Merit {
  readonly board: string;
  readonly rank: number;
  readonly timeMs: number;
  readonly attemptId: string | null;
}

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

export interface HoleSum extends Sum {
  readonly hole: number;
  readonly attemptId: string;
}

/** What a player has posted. */
export interface Results {
  /** Of all time, in order. */
  readonly rounds: readonly Sum[];
  /** At least those of the days in question. */
  readonly holes: readonly HoleSum[];
}

const ROUNDS_IN_WEEK = 5;

/** Every board that a result on these days can change, each once. */
export function boardsOfDays(days: readonly Day[]): Board[] {
  const boards = days.flatMap((day) =>
    [false, true].flatMap((clean): Board[] => [
      ...LEVELS.map((_, index) => ({ kind: 'day' as const, day, clean, hole: index + 1 })),
      ...(['day', 'week', 'perfects', 'streaks'] as const).map((kind) => ({ kind, day, clean })),
    ]),
  );
  return [...new Map(boards.map((board) => [boardKey(board), board])).values()];
}

/** A player's row on a board, if they have one. */
export function standingOn(board: Board, results: Results): Standing | undefined {
  const result = resultOn(board, results);
  if (!result) return undefined;
  const { holes, score, timeMs, attemptId = null } = result;
  return {
    board: boardKey(board),
    rank: rankOf(board.kind, result),
    holes,
    score,
    timeMs,
    attemptId,
  };
}

type Result = Merit & { readonly timeMs: number; readonly attemptId?: string };

function resultOn({ kind, day, hole, clean }: Board, results: Results): Result | undefined {
  const counted = <S extends Sum>(sum: S): S =>
    clean
      ? { ...sum, score: sum.cleanScore, timeMs: sum.cleanMs, perfects: sum.cleanPerfects }
      : sum;
  switch (kind) {
    case 'day': {
      const sum = hole
        ? results.holes.find((played) => played.day === day && played.hole === hole)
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
      return count(longestStreak(results.rounds.map((played) => played.day)));
  }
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
