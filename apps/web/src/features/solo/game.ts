import {
  act,
  type Attempt,
  type Deal,
  LEVELS,
  makeBoard,
  PAR,
  parseBoard,
  playLine,
  RULES,
  startAttempt,
  unwrap,
  withHint,
} from '@under-par/engine';
import {
  hasMoves,
  makeSoloLog,
  parseSoloLog,
  playSoloLog,
  rulesOf,
  type SoloGame,
  type SoloRecord,
  soloResult,
} from '@under-par/protocol';
import * as v from 'valibot';

import type { Step } from '@/features/table/intent';

import type { SoloDeal } from './jobs';

const integer = v.pipe(v.number(), v.safeInteger());
const timestamp = v.optional(v.nullable(integer), null);

/** The fields are those of a `SoloRecord` and its `SoloGame`. The first release had no dates. */
export const savedGame = v.object({
  key: v.number(),
  mode: v.picklist([...LEVELS, ...RULES]),
  number: v.nullable(integer),
  /** Kept so that resuming needs no solver. */
  board: v.string(),
  perfect: integer,
  practice: v.optional(v.nullable(v.object({ day: v.string(), hole: integer })), null),
  log: v.array(v.tuple([v.string(), v.number()])),
  helpedAt: v.nullable(integer),
  future: v.string(),
  playedMs: v.number(),
  restartedMs: v.number(),
  playedAt: v.optional(integer, 0),
  wonAt: timestamp,
  spoiledAt: timestamp,
});

export type SavedGame = v.InferOutput<typeof savedGame>;

/** A solo game, with all that follows from its log. */
export interface Game extends SavedGame {
  readonly attempt: Attempt<Deal>;
  /** Whether no help and no undone draw came before its last action. */
  readonly playedClean: boolean;
}

export function newGame({ mode, number, deal, perfect }: SoloDeal, key: number): Game {
  return {
    key,
    mode,
    number,
    board: makeBoard(deal),
    perfect,
    practice: null,
    log: [],
    helpedAt: null,
    future: '',
    playedMs: 0,
    restartedMs: 0,
    playedAt: 0,
    wonAt: null,
    spoiledAt: null,
    attempt: startAttempt(rulesOf(mode), deal),
    playedClean: true,
  };
}

/** Replays a saved game's log. Returns undefined if its board or its log is invalid. */
export function resumeGame(saved: SavedGame): Game | undefined {
  const deal = parseBoard(saved.board);
  const played = deal.ok ? playSoloLog(rulesOf(saved.mode), deal.value, saved) : undefined;
  if (!played?.ok) return undefined;
  const attempt = played.value;
  return {
    ...saved,
    future: playLine(attempt.position, saved.future).ok ? saved.future : '',
    attempt: saved.helpedAt === null ? attempt : withHint(attempt),
    playedClean: attempt.clean,
  };
}

export function gameOf(record: SoloRecord, game: SoloGame): Game | undefined {
  const saved = v.safeParse(savedGame, { ...record, ...game, ...parseSoloLog(game.log) });
  return saved.success ? resumeGame(saved.output) : undefined;
}

export function recordOf(game: Game): SoloRecord {
  const { mode, number, board, perfect, practice } = game;
  const { key, future, playedMs, restartedMs, playedAt, wonAt, spoiledAt } = game;
  const times = { playedMs, restartedMs, playedAt, wonAt, spoiledAt };
  const games = [{ key, log: makeSoloLog(game), future, ...times, ...soloResult(game.attempt) }];
  return { kind: 'record', mode, number, board, perfect, practice, gaveUpAt: null, games };
}

export function withStep(game: Game, { actions, future }: Step, now: number): Game {
  const attempt = unwrap(act(game.attempt, actions, game.playedMs));
  const playedAt = nextTimestamp(game, now);
  return {
    ...game,
    log: [...game.log, [actions, game.playedMs]],
    future,
    playedAt,
    wonAt: game.attempt.best.score > PAR && attempt.best.score <= PAR ? playedAt : game.wonAt,
    spoiledAt: game.attempt.clean && !attempt.clean ? playedAt : game.spoiledAt,
    attempt,
    playedClean: attempt.clean,
  };
}

export function withHelp(game: Game, now: number): Game {
  return {
    ...game,
    helpedAt: game.helpedAt ?? game.log.length,
    spoiledAt: game.attempt.clean ? nextTimestamp(game, now) : game.spoiledAt,
    attempt: withHint(game.attempt),
  };
}

/** Keeps a game's timestamps rising, even if a clock was set back or another device's is ahead. */
function nextTimestamp({ playedAt, spoiledAt }: Game, now: number): number {
  return Math.max(now, playedAt + 1, (spoiledAt ?? 0) + 1);
}

/** The result of a deal, over every line that was tried on it. */
export interface Outcome {
  readonly state: 'unplayed' | 'unfinished' | 'lost' | 'won';
  readonly best: number;
  readonly perfect: boolean;
  readonly clean: boolean;
  /** When it was first won, or else first given up, or else last played. */
  readonly at: number;
}

export function outcomeOf(record: SoloRecord): Outcome {
  const { games, gaveUpAt } = record;
  const best = Math.min(...games.map((game) => game.best));
  const wins = games.filter((game) => game.best <= PAR);
  if (wins.length > 0) {
    return {
      state: 'won',
      best,
      perfect: best === record.perfect,
      clean: wins.some(({ clean, wonAt }) => clean && !wasSpoiled(record, wonAt)),
      at: Math.min(...wins.map(({ wonAt }) => wonAt ?? 0)),
    };
  }
  const played = games.some(({ log }) => hasMoves(log));
  const state = !played ? 'unplayed' : gaveUpAt === null ? 'unfinished' : 'lost';
  return { state, best, perfect: false, clean: false, at: gaveUpAt ?? lastPlayed(record) };
}

/** Whether help or an undone draw came before a win, on any device. */
export function wasSpoiled({ games }: SoloRecord, wonAt: number | null): boolean {
  return games.some(({ spoiledAt }) => spoiledAt !== null && spoiledAt < (wonAt ?? 0));
}

function lastPlayed({ games }: SoloRecord): number {
  return games[0]?.playedAt ?? 0;
}

/** Latest first. */
export function unfinished(records: readonly SoloRecord[]): SoloRecord[] {
  return latestIn(records, ['unfinished']);
}

/** Latest first. */
export function finished(records: readonly SoloRecord[]): SoloRecord[] {
  return latestIn(records, ['won', 'lost']);
}

function latestIn(records: readonly SoloRecord[], states: Outcome['state'][]): SoloRecord[] {
  return records
    .filter((record) => states.includes(outcomeOf(record).state))
    .sort((a, b) => lastPlayed(b) - lastPlayed(a));
}
