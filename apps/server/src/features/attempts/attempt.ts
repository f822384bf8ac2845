import {
  act,
  type Attempt,
  type Deal,
  DRAW,
  isCleared,
  isStuck,
  ok,
  refuse,
  type Result,
  scoreOf,
  UNDO,
} from '@under-par/engine';
import { type ActInput, type AttemptView, type ContestKind, LIMITS } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';

/** An attempt as the server holds it, with the whole deal. It never leaves the server. */
export interface StoredAttempt {
  readonly id: string;
  readonly playerId: string;
  readonly contest: ContestKind;
  readonly contestId: string;
  readonly state: Attempt<Deal>;
  /** Reaching this score makes it final. */
  readonly goal: number;
  /** Without it, the end of the line makes it final too. */
  readonly undo: boolean;
  readonly startedAt: Date;
  readonly closesAt: Date;
  readonly finalAt: Date | null;
  /** Where its progress is announced, if anywhere. */
  readonly channel: string | null;
}

/** Past its close an attempt is final, even before a sweep has written that down. */
export function isFinal(attempt: StoredAttempt, now: Date): boolean {
  return attempt.finalAt !== null || now >= attempt.closesAt;
}

/** What its player may see. Of the stock, that is the cards which they have drawn. */
export function attemptView(attempt: StoredAttempt, now: Date): AttemptView {
  const { position, seen, seq, best, clean } = attempt.state;
  const { columns, pile, stock } = position.deal;
  if (pile === undefined) throw new Error('A ranked deal always has an opening card');
  return {
    id: attempt.id,
    rules: position.rules,
    columns,
    pile,
    seen: stock.slice(0, seen),
    line: position.line,
    seq,
    score: scoreOf(position),
    best: best.score,
    bestLine: best.line,
    goal: attempt.goal,
    undo: attempt.undo,
    clean,
    final: isFinal(attempt, now),
  };
}

interface Applied {
  readonly state: Attempt<Deal>;
  /** Whether a line was cleared or got stuck on the way. */
  readonly lineEnded: boolean;
}

export interface Step extends Pick<Applied, 'lineEnded'> {
  readonly next: StoredAttempt;
}

type BatchError =
  'stale' | 'attempt-final' | 'attempt-full' | 'no-undo' | 'illegal-move' | 'unseen-card';

/** The attempt after a player's batch: all of it, or none. */
export function takeBatch(
  attempt: StoredAttempt,
  { seq, actions }: ActInput,
  now: Date,
): Result<Step, BatchError> {
  if (seq !== attempt.state.seq) return refuse('stale');
  if (isFinal(attempt, now)) return refuse('attempt-final');
  if (seq + actions.length > LIMITS.actionsInAttempt) return refuse('attempt-full');
  if (!attempt.undo && actions.includes(UNDO)) return refuse('no-undo');
  const applied = applyActions(attempt, actions, msBetween(attempt.startedAt, now));
  if (!applied.ok) return applied;
  const { state, lineEnded } = applied.value;
  const ends =
    state.best.score <= attempt.goal ||
    state.seq === LIMITS.actionsInAttempt ||
    (lineEnded && !attempt.undo);
  return ok({ next: { ...attempt, state, finalAt: ends ? now : null }, lineEnded });
}

function applyActions(
  { state: from, goal }: Pick<StoredAttempt, 'state' | 'goal'>,
  actions: string,
  timeMs: number,
): Result<Applied, 'illegal-move' | 'unseen-card', { message: string }> {
  let attempt = from;
  let lineEnded = false;
  for (const [index, action] of Array.from(actions).entries()) {
    const at = (cause: string): { message: string } => ({
      message: `action ${index + 1} (${action}): ${cause}`,
    });
    // The player has not been sent this pile card yet. Saying whether a play fits it would
    // reveal its rank.
    if (action !== DRAW && action !== UNDO && attempt.position.drawn > from.seen) {
      return refuse('unseen-card', at('the pile card was first drawn in this batch'));
    }
    // The goal ends the attempt, so not even an undo may follow.
    const next = attempt.best.score <= goal ? refuse('cleared') : act(attempt, action, timeMs);
    if (!next.ok) return refuse('illegal-move', at(next.code));
    attempt = next.value;
    lineEnded ||= isCleared(attempt.position) || isStuck(attempt.position);
  }
  return ok({ state: attempt, lineEnded });
}
