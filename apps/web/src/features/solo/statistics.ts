import { isLevel, LEVELS, PAR } from '@under-par/engine';
import * as v from 'valibot';

import type { Mode } from './deal-id';
import type { Game } from './game';

/** Each has a tally: the levels, and free play under any rules. */
export const COURSES = [...LEVELS, 'free'] as const;
export type Course = (typeof COURSES)[number];

export const RECENT = 6;
const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));

export const tallySchema = v.object({
  played: count,
  won: count,
  cleanWins: count,
  perfects: count,
  streak: count,
  longestStreak: count,
  /** How many deals ended with each best score. */
  scores: v.record(v.pipe(v.string(), v.regex(/^-?\d+$/)), count),
  /** Oldest first. */
  recent: v.array(v.object({ key: v.number(), score: integer, perfect: v.boolean() })),
});

export type Tally = v.InferOutput<typeof tallySchema>;

const EMPTY: Tally = {
  played: 0,
  won: 0,
  cleanWins: 0,
  perfects: 0,
  streak: 0,
  longestStreak: 0,
  scores: {},
  recent: [],
};

// One damaged tally costs none of the others.
const kept = v.fallback(tallySchema, EMPTY);
export const statisticsSchema = v.object({
  easy: kept,
  medium: kept,
  hard: kept,
  expert: kept,
  diabolical: kept,
  free: kept,
});

export type Statistics = v.InferOutput<typeof statisticsSchema>;

export const NO_STATISTICS: Statistics = v.parse(statisticsSchema, {});

export function courseOf(mode: Mode): Course {
  return isLevel(mode) ? mode : 'free';
}

export function bestOf({ scores }: Tally): number | undefined {
  const reached = Object.keys(scores).map(Number);
  return reached.length > 0 ? Math.min(...reached) : undefined;
}

/** Counts what a game has gained since it was last counted. A deal counts once, by its best. */
export function withProgress(statistics: Statistics, before: Game, after: Game): Statistics {
  const [was, is] = [feats(before), feats(after)];
  const same = was.played && before.attempt.best.score === after.attempt.best.score;
  if (same || !is.played) return statistics;
  const course = courseOf(after.mode);
  const old = statistics[course];
  const gain = (feat: keyof typeof is): number => Number(is[feat]) - Number(was[feat]);
  const score = after.attempt.best.score;
  const streak = old.streak + gain('won');
  return {
    ...statistics,
    [course]: {
      played: old.played + gain('played'),
      won: old.won + gain('won'),
      cleanWins: old.cleanWins + gain('clean'),
      perfects: old.perfects + gain('perfect'),
      streak,
      longestStreak: Math.max(old.longestStreak, streak),
      scores: add(
        was.played ? add(old.scores, before.attempt.best.score, -1) : old.scores,
        score,
        1,
      ),
      recent: [
        ...old.recent.filter(({ key }) => key !== after.key),
        { key: after.key, score, perfect: is.perfect },
      ].slice(-RECENT),
    } satisfies Tally,
  };
}

/** Leaving a deal that was begun and not won ends the streak. */
export function withGameLeft(statistics: Statistics, game: Game): Statistics {
  const { played, won } = feats(game);
  const course = courseOf(game.mode);
  return played && !won
    ? { ...statistics, [course]: { ...statistics[course], streak: 0 } }
    : statistics;
}

function feats({
  attempt,
  number,
  perfect,
}: Game): Record<'played' | 'won' | 'clean' | 'perfect', boolean> {
  const won = attempt.best.score <= PAR;
  return {
    // A given board may be one card from a win, so it is never counted.
    played: attempt.seq > 0 && number !== null,
    won,
    clean: attempt.cleanBest.score <= PAR,
    perfect: won && attempt.best.score === perfect,
  };
}

function add(scores: Tally['scores'], score: number, change: number): Tally['scores'] {
  const entries = Object.entries<number>({ ...scores, [score]: (scores[score] ?? 0) + change });
  return Object.fromEntries(entries.filter(([, deals]) => deals > 0));
}
