// A player's solo history, as browsers and the server both keep it. Merging only ever adds, and
// gives the same result in any order and any number of times, so no copy is the master.
import { isLevel, type Level, LEVELS, type Rules, RULES_OF_LEVEL } from '@under-par/engine';

import type { Day } from './day';
import type { SoloResult } from './solo-log';

/** A level's vetted deals, or free play under a rule set, where the numbers are PySolFC's. */
export type SoloMode = Level | Rules;

/** Each has its own statistics: the levels, and free play under any rules. */
export const COURSES = [...LEVELS, 'free'] as const;
export type Course = (typeof COURSES)[number];

/** What tells one deal from another. */
export interface SoloDealId {
  readonly mode: SoloMode;
  /** None for a board that was given. */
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
  /** Of the last action. It is 0 for a game from before games were dated. */
  readonly playedAt: number;
  readonly wonAt: number | null;
  /** Of the first help or undone draw. */
  readonly spoiledAt: number | null;
}

/** All of a player's solo play on one deal. */
export interface SoloRecord extends SoloDealId {
  readonly kind: 'record';
  readonly perfect: number;
  /** The daily hole that a given board is from. */
  readonly practice: { readonly day: Day; readonly hole: number } | null;
  readonly gaveUpAt: number | null;
  /** Latest first. There is one, unless devices played on apart from each other. */
  readonly games: readonly SoloGame[];
}

export interface Tally {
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
  readonly tally: Tally;
}

export type SoloEntry = SoloRecord | SoloBaseline;

export function rulesOf(mode: SoloMode): Rules {
  return isLevel(mode) ? RULES_OF_LEVEL[mode] : mode;
}

export function recordId({ mode, number, board }: SoloDealId): string {
  return `${mode} ${number ?? board}`;
}

/** A baseline is known by its figures, so one that arrives by two ways is still one. */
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

/** All that two copies of one entry hold. */
export function mergeEntry(ours: SoloEntry | undefined, theirs: SoloEntry): SoloEntry {
  if (ours?.kind !== 'record' || theirs.kind !== 'record') return theirs;
  const gaveUp = [ours.gaveUpAt, theirs.gaveUpAt].filter((time) => time !== null);
  return {
    ...theirs,
    practice: theirs.practice ?? ours.practice,
    gaveUpAt: gaveUp.length > 0 ? Math.min(...gaveUp) : null,
    games: furthest([...ours.games, ...theirs.games]),
  };
}

/** Whether merging `other` into an entry would add nothing. */
export function holdsAll(entry: SoloEntry, other: SoloEntry): boolean {
  if (entry.kind !== 'record' || other.kind !== 'record') return true;
  return (
    (entry.practice !== null || other.practice === null) &&
    (entry.gaveUpAt ?? Infinity) <= (other.gaveUpAt ?? Infinity) &&
    other.games.every((game) => entry.games.some((own) => replaces(own, game)))
  );
}

/** Leaves out each game that another one carries on from. */
export function furthest(games: readonly SoloGame[]): SoloGame[] {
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

/** Earlier first. It leaves no tie, so every copy makes the same choice. */
function compareGames(a: SoloGame, b: SoloGame): number {
  const rest = ({ log, future, key, restartedMs, wonAt, spoiledAt }: SoloGame): string =>
    JSON.stringify([log, future, key, restartedMs, wonAt, spoiledAt]);
  return (
    a.playedAt - b.playedAt ||
    a.playedMs - b.playedMs ||
    Number(rest(a) > rest(b)) - Number(rest(a) < rest(b))
  );
}
