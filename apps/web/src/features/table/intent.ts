import {
  type DealView,
  DRAW,
  isMove,
  type Move,
  type MoveError,
  ok,
  play,
  type Position,
  refuse,
  type Result,
  undo,
  UNDO,
  unwrap,
} from '@under-par/engine';

/** What a player asks of the table. Going to a line covers rewind, restart and "back to my best". */
export type Intent = Move | 'undo' | 'redo' | { readonly line: string };

export interface Step {
  /** For the attempt's log. */
  readonly actions: string;
  /** The undone moves that redo would play next. */
  readonly future: string;
}

/** A refused move. Each is a new object, so that the same mistake is shown again. */
export interface Misplay {
  readonly move: Move;
  readonly code: MoveError;
}

export interface LineCursor<D extends DealView> {
  readonly position: Position<D>;
  /** The moves that redo would play. */
  readonly future: string;
  readonly misplay?: Misplay | undefined;
}

/** Turns an intent into actions. With nothing to undo or redo, there are none. */
export function interpret(
  position: Position,
  future: string,
  intent: Intent,
): Result<Step, MoveError, Misplay> {
  const { line } = position;
  if (typeof intent === 'object') return ok(stepBetween(line, future, intent.line));
  if (intent === 'undo') return ok(stepBetween(line, future, line.slice(0, -1)));
  const move = intent === 'redo' ? future.charAt(0) : intent;
  if (!isMove(move)) return ok({ actions: '', future });
  const next = play(position, move);
  // A first-time draw is legal; only its card is missing.
  if (next.ok || (move === DRAW && next.code === 'unseen-card')) {
    return ok(stepBetween(line, future, line + move));
  }
  return refuse(next.code, { move, code: next.code });
}

/** Applies an intent where every card is known and no log is kept. */
export function applyIntent<D extends DealView>(
  { position, future }: LineCursor<D>,
  intent: Intent,
): LineCursor<D> {
  const step = interpret(position, future, intent);
  if (!step.ok) return { position, future, misplay: { move: step.move, code: step.code } };
  let reached = position;
  for (const action of step.value.actions) {
    reached = unwrap(isMove(action) ? play(reached, action) : undo(reached));
  }
  return { position: reached, future: step.value.future };
}

function stepBetween(from: string, future: string, to: string): Step {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const known = from + future;
  return {
    actions: UNDO.repeat(from.length - shared) + to.slice(shared),
    future: known.startsWith(to) ? known.slice(to.length) : '',
  };
}
