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
  UNDO,
} from '@under-par/engine';
import { type ActInput, LIMITS } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import { isFinal, type StoredAttempt } from './attempt';

interface Applied {
  readonly state: Attempt<Deal>;
  /** Whether a line was cleared or got stuck on the way. */
  readonly lineEnded: boolean;
}

export interface Step extends Pick<Applied, 'lineEnded'> {
  readonly next: StoredAttempt;
}

type BatchError = 'stale' | 'attempt-final' | 'attempt-full' | 'illegal-move' | 'unseen-card';

/** The attempt after a player's batch: all of it, or none. */
export function takeBatch(
  attempt: StoredAttempt,
  { seq, actions }: ActInput,
  now: Date,
): Result<Step, BatchError> {
  if (seq !== attempt.state.seq) return refuse('stale');
  if (isFinal(attempt, now)) return refuse('attempt-final');
  if (seq + actions.length > LIMITS.actionsInAttempt) return refuse('attempt-full');
  const applied = applyActions(attempt, actions, msBetween(attempt.startedAt, now));
  if (!applied.ok) return applied;
  const { state, lineEnded } = applied.value;
  const ends = state.best.score <= attempt.goal || state.seq === LIMITS.actionsInAttempt;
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
    // Whether it fitted or not, the answer would tell something about a card not yet sent.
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
