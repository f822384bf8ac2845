// A player's solo history, as browsers and the server both keep it. Merging only ever adds, and
// gives the same result in any order and any number of times, so no copy is the master.
import { isLevel, type Level, LEVELS, type Rules, RULES_OF_LEVEL } from '@under-par/engine';

import type { Day } from './day';
import type { SoloResult } from './solo-log';

/** A level's vetted deals, or free play under a rule set, where the numbers are PySolFC's. */
export type SoloMode = Level | Rules;

/** Statistics are kept for each course: every level, and free play under any rules. */
export const COURSES = [...LEVELS, 'free'] as const;
export type Course = (typeof COURSES)[number];

/** What tells one deal from another. */
export interface SoloDealId {
  readonly mode: SoloMode;
  /** Null for a board that the player entered. */
  readonly number: number | null;
  readonly board: string;
}

/** One run of play on a deal. Times named `…At` are the device's, in milliseconds since 1970. */
export interface SoloGame extends SoloResult {
  /** Random. A baseline names the games that it has counted by this. */
  readonly key: number;
  /** See `SOLO_LOG`. */
  readonly log: string;
  /** The undone moves that redo would play. */
  readonly future: string;
  readonly playedMs: number;
  /** When, in time played, the clock was last set back by a restart. */
  readonly restartedMs: number;
  /** The time of the last action, or 0 for a game saved before games had dates. */
  readonly playedAt: number;
  readonly wonAt: number | null;
  /** The time of the first help or undone draw. */
  readonly spoiledAt: number | null;
}

/** All of a player's solo play on one deal. */
export interface SoloRecord extends SoloDealId {
  readonly kind: 'record';
  readonly perfect: number;
  /** The daily hole that a given board is from. */
  readonly practice: { readonly day: Day; readonly hole: number } | null;
  readonly gaveUpAt: number | null;
  /** Latest first. There is only one, unless play diverged on different devices. */
  readonly games: readonly SoloGame[];
}

export interface SoloTotals {
  readonly played: number;
  readonly won: number;
  readonly cleanWins: number;
  readonly perfects: number;
  readonly streak: number;
  readonly longestStreak: number;
  /** How many deals ended with each best score. */
  readonly scores: Readonly<Record<string, number>>;
  /** Oldest first. */
  readonly recent: readonly {
    readonly key: number;
    readonly score: number;
    readonly perfect: boolean;
  }[];
}

/** What a browser had counted on one course before it kept records. It never changes. */
export interface SoloBaseline {
  readonly kind: 'baseline';
  readonly course: Course;
  readonly tally: SoloTotals;
}

export type SoloEntry = SoloRecord | SoloBaseline;

export function rulesOf(mode: SoloMode): Rules {
  return isLevel(mode) ? RULES_OF_LEVEL[mode] : mode;
}

export function recordId({ mode, number, board }: SoloDealId): string {
  return `${mode} ${number ?? board}`;
}

/** A baseline is identified by its figures, so that one which arrives twice is counted once. */
export function entryId(entry: SoloEntry): string {
  if (entry.kind === 'record') return recordId(entry);
  const { played, won, cleanWins, perfects, streak, longestStreak, scores, recent } = entry.tally;
  const counts = [played, won, cleanWins, perfects, streak, longestStreak];
  const deals = Object.entries(scores).map((pair) => pair.join(':'));
  const games = recent.map(({ key, score, perfect }) => [key, score, Number(perfect)].join(':'));
  return ['baseline', entry.course, counts, deals.sort(), games].join(' ');
}

/** The characters of its logs, or of a baseline's figures: what the limits count. */
export function entrySize(entry: SoloEntry): number {
  if (entry.kind === 'baseline') return entryId(entry).length;
  return entry.games.reduce((sum, { log }) => sum + log.length, 0);
}

/** The union of two copies of one entry. */
export function mergeEntry(ours: SoloEntry | undefined, theirs: SoloEntry): SoloEntry {
  if (ours?.kind !== 'record' || theirs.kind !== 'record') return theirs;
  const gaveUp = [ours.gaveUpAt, theirs.gaveUpAt].filter((time) => time !== null);
  return {
    ...theirs,
    practice: theirs.practice ?? ours.practice,
    gaveUpAt: gaveUp.length > 0 ? Math.min(...gaveUp) : null,
    games: withoutSuperseded([...ours.games, ...theirs.games]),
  };
}

/** Whether merging `other` into an entry would add nothing. */
export function includesEntry(entry: SoloEntry, other: SoloEntry): boolean {
  if (entry.kind !== 'record' || other.kind !== 'record') return true;
  return (
    (entry.practice !== null || other.practice === null) &&
    (entry.gaveUpAt ?? Infinity) <= (other.gaveUpAt ?? Infinity) &&
    other.games.every((game) => entry.games.some((own) => replaces(own, game)))
  );
}

/** Drops every game whose log another game continues. The rest come latest first. */
export function withoutSuperseded(games: readonly SoloGame[]): SoloGame[] {
  let kept: SoloGame[] = [];
  for (const game of games) {
    if (kept.some((other) => replaces(other, game))) continue;
    kept = [...kept.filter((other) => !replaces(game, other)), game];
  }
  return kept.sort((a, b) => compareGames(b, a));
}

function replaces(game: SoloGame, other: SoloGame): boolean {
  return game.log === other.log ? compareGames(game, other) >= 0 : game.log.startsWith(other.log);
}

/** Earlier first. There are no ties, so that every copy chooses the same game. */
function compareGames(a: SoloGame, b: SoloGame): number {
  const rest = ({ log, future, key, restartedMs, wonAt, spoiledAt }: SoloGame): string =>
    JSON.stringify([log, future, key, restartedMs, wonAt, spoiledAt]);
  return (
    a.playedAt - b.playedAt ||
    a.playedMs - b.playedMs ||
    Number(rest(a) > rest(b)) - Number(rest(a) < rest(b))
  );
}
