import { COLUMN_CARDS, ok, refuse, type Result, STOCK_SIZE } from '@under-par/engine';
import * as v from 'valibot';

import { COURSES, RECENT, type Statistics, type Tally, tallySchema } from './statistics';

/** More than anyone plays, and few enough that no sum loses a digit. */
const MOST_DEALS = 10_000_000;

const incoming = v.record(v.picklist(COURSES), v.pipe(tallySchema, v.check(isPossible)));

/**
 * Adds another browser's statistics, as parsed from JSON, to these. It takes all or nothing, and a
 * refusal has the path to the fault. Tallies keep no list of games, so a second merge counts again.
 */
export function mergeStatistics(
  ours: Statistics,
  theirs: unknown,
): Result<Statistics, 'bad-statistics', { path: string }> {
  const parsed = v.safeParse(incoming, theirs, { abortEarly: true });
  if (!parsed.success)
    return refuse('bad-statistics', { path: v.getDotPath(parsed.issues[0]) ?? '' });
  const merged = { ...ours };
  for (const course of COURSES) {
    const tally = parsed.output[course];
    if (tally) merged[course] = mergeTallies(ours[course], tally);
  }
  return ok(merged);
}

function mergeTallies(ours: Tally, theirs: Tally): Tally {
  const scores = { ...ours.scores };
  for (const [score, deals] of Object.entries(theirs.scores)) {
    if (deals > 0) scores[score] = (scores[score] ?? 0) + deals;
  }
  const unknown = theirs.recent.filter(({ key }) => !ours.recent.some((it) => it.key === key));
  return {
    played: ours.played + theirs.played,
    won: ours.won + theirs.won,
    cleanWins: ours.cleanWins + theirs.cleanWins,
    perfects: ours.perfects + theirs.perfects,
    // Two runs of wins do not make one: the run that goes on is the one being played here.
    streak: ours.played > 0 ? ours.streak : theirs.streak,
    longestStreak: Math.max(ours.longestStreak, theirs.longestStreak),
    scores,
    recent: [...unknown, ...ours.recent].slice(-RECENT),
  };
}

function isPossible(tally: Tally): boolean {
  const { played, won, cleanWins, perfects, streak, longestStreak, scores, recent } = tally;
  return (
    played <= MOST_DEALS &&
    won <= played &&
    Math.max(cleanWins, perfects, streak, longestStreak) <= won &&
    Object.entries(scores).every(
      ([score, deals]) => deals <= played && isScore(+score) && String(+score) === score,
    ) &&
    recent.every(({ score }) => isScore(score))
  );
}

function isScore(score: number): boolean {
  return score >= -STOCK_SIZE && score <= COLUMN_CARDS;
}
