import {
  act,
  type Attempt,
  type Deal,
  LEVELS,
  makeBoard,
  parseBoard,
  playLine,
  RULES,
  startAttempt,
  unwrap,
  withHint,
} from '@under-par/engine';
import * as v from 'valibot';

import type { Step } from '@/features/table/intent';

import { rulesOf } from './deal-id';
import type { SoloDeal } from './jobs';

const integer = v.pipe(v.number(), v.safeInteger());

export const gameRecord = v.object({
  /** Tells this sitting from another at the same deal. */
  key: v.number(),
  mode: v.picklist([...LEVELS, ...RULES]),
  /** None for a board that was given. */
  number: v.nullable(integer),
  /** Kept so that resuming needs no solver. */
  board: v.string(),
  perfect: integer,
  /** Batches of actions, each with its time in milliseconds of play. */
  log: v.array(v.tuple([v.string(), v.number()])),
  /** How many batches came before the solver's first help. */
  helpedAt: v.nullable(integer),
  future: v.string(),
  playedMs: v.number(),
  /** When, in time played, the clock was last set back by a restart. */
  restartedMs: v.number(),
});

/** A solo game as it is stored. */
export type GameRecord = v.InferOutput<typeof gameRecord>;

/** A record, and the attempt that follows from it. */
export interface Game extends GameRecord {
  readonly attempt: Attempt<Deal>;
}

export function newGame({ mode, number, deal, perfect }: SoloDeal, key: number): Game {
  return {
    key,
    mode,
    number,
    board: makeBoard(deal),
    perfect,
    log: [],
    helpedAt: null,
    future: '',
    playedMs: 0,
    restartedMs: 0,
    attempt: startAttempt(rulesOf(mode), deal),
  };
}

/** Replays a record. One that does not hold up gives nothing. */
export function resumeGame(record: GameRecord): Game | undefined {
  const deal = parseBoard(record.board);
  if (!deal.ok) return undefined;
  let attempt = startAttempt(rulesOf(record.mode), deal.value);
  for (const [index, [actions, timeMs]] of record.log.entries()) {
    const next = act(index === record.helpedAt ? withHint(attempt) : attempt, actions, timeMs);
    if (!next.ok) return undefined;
    attempt = next.value;
  }
  return {
    ...record,
    future: playLine(attempt.position, record.future).ok ? record.future : '',
    attempt: record.helpedAt === null ? attempt : withHint(attempt),
  };
}

export function recordOf(game: Game): GameRecord {
  const { key, mode, number, board, perfect, log, helpedAt, future, playedMs, restartedMs } = game;
  return { key, mode, number, board, perfect, log, helpedAt, future, playedMs, restartedMs };
}

export function withStep(game: Game, { actions, future }: Step): Game {
  return {
    ...game,
    log: [...game.log, [actions, game.playedMs]],
    future,
    attempt: unwrap(act(game.attempt, actions, game.playedMs)),
  };
}

export function withHelp(game: Game): Game {
  return { ...game, helpedAt: game.helpedAt ?? game.log.length, attempt: withHint(game.attempt) };
}
