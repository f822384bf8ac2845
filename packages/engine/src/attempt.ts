import type { DealView } from './deal';
import { type Action, DRAW, isAction, lastMove, UNDO } from './move';
import { type MoveError, play, type Position, startPosition, undo } from './position';
import { ok, refuse, type Result } from './result';
import type { Rules } from './rules';
import { scoreOf } from './score';

/** A score, the line that reached it, and the time from the start to first getting there. */
export interface Best {
  readonly score: number;
  readonly line: string;
  readonly timeMs: number;
}

/** The state after a log of actions. Its size does not grow with the log. */
export interface Attempt<D extends DealView = DealView> {
  readonly position: Position<D>;
  /** The number of actions in the log. */
  readonly seq: number;
  /** The most stock cards that any line has drawn. */
  readonly seen: number;
  /** The attempt's result: its best on any line that it tried. */
  readonly best: Best;
  /** Its best before the first hint or undone draw. */
  readonly cleanBest: Best;
  /** Whether there has been no hint and no undone draw so far. */
  readonly clean: boolean;
}

export type ActionError = MoveError | 'nothing-to-undo' | 'unknown-action';

export function startAttempt<D extends DealView>(rules: Rules, deal: D): Attempt<D> {
  const position = startPosition(rules, deal);
  const best = { score: scoreOf(position), line: '', timeMs: 0 };
  return { position, seq: 0, seen: 0, best, cleanBest: best, clean: true };
}

/**
 * The attempt after some actions taken `timeMs` from its start: all of them, or none.
 * A refusal has the index of the action at fault.
 */
export function act<D extends DealView>(
  from: Attempt<D>,
  actions: string,
  timeMs: number,
): Result<Attempt<D>, ActionError, { index: number }> {
  let attempt = from;
  for (let index = 0; index < actions.length; index++) {
    const action = actions.charAt(index);
    if (!isAction(action)) return refuse('unknown-action', { index });
    const next = step(attempt, action, timeMs);
    if (!next.ok) return refuse(next.code, { index });
    attempt = next.value;
  }
  return ok(attempt);
}

/** The attempt once its player has taken a hint: nothing after this is clean. */
export function withHint<D extends DealView>(attempt: Attempt<D>): Attempt<D> {
  return { ...attempt, clean: false };
}

function step<D extends DealView>(
  attempt: Attempt<D>,
  action: Action,
  timeMs: number,
): Result<Attempt<D>, ActionError> {
  const moved = action === UNDO ? undo(attempt.position) : play(attempt.position, action);
  if (!moved.ok) return moved;
  const position = moved.value;
  const undoesDraw = action === UNDO && lastMove(attempt.position.line) === DRAW;
  const clean = attempt.clean && !undoesDraw;
  const score = scoreOf(position);
  const best = score < attempt.best.score ? { score, line: position.line, timeMs } : attempt.best;
  return ok({
    position,
    seq: attempt.seq + 1,
    seen: Math.max(attempt.seen, position.drawn),
    best,
    cleanBest: clean ? best : attempt.cleanBest,
    clean,
  });
}
