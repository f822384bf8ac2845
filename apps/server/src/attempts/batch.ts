import {
  act,
  type Attempt,
  type Deal,
  DRAW,
  isCleared,
  ok,
  refuse,
  type Result,
  UNDO,
} from '@under-par/engine';

/** The attempt after a player's batch: all of it, or none. */
export function applyBatch(
  from: Attempt<Deal>,
  actions: string,
  timeMs: number,
): Result<Attempt<Deal>, 'illegal-move' | 'unseen-card', { message: string }> {
  let attempt = from;
  for (const [index, action] of Array.from(actions).entries()) {
    const at = (cause: string): { message: string } => ({
      message: `action ${index + 1} (${action}): ${cause}`,
    });
    // Whether it fitted or not, the answer would tell something about a card not yet sent.
    if (action !== DRAW && action !== UNDO && attempt.position.drawn > from.seen) {
      return refuse('unseen-card', at('the pile card was first drawn in this batch'));
    }
    // Clearing ends the attempt, so not even an undo may follow.
    const next = isCleared(attempt.position) ? refuse('cleared') : act(attempt, action, timeMs);
    if (!next.ok) return refuse('illegal-move', at(next.code));
    attempt = next.value;
  }
  return ok(attempt);
}
