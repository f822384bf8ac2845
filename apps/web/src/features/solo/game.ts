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
