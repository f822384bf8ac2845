import { type Attempt, type Deal, scoreOf } from '@under-par/engine';
import type { AttemptView, ContestKind } from '@under-par/protocol';

/** An attempt as the server holds it, with the whole deal. It never leaves the server. */
export interface StoredAttempt {
  readonly id: string;
  readonly playerId: string;
  readonly contest: ContestKind;
  readonly contestId: string;
  readonly state: Attempt<Deal>;
  /** Reaching this score makes it final. */
  readonly goal: number;
  readonly startedAt: Date;
  readonly closesAt: Date;
  readonly finalAt: Date | null;
  /** The room of its race, read with it so that telling of an action costs no statement. */
  readonly roomCode: string | null;
}

/** Past its close an attempt is final, even before `settle` has written so. */
export function isFinal(attempt: StoredAttempt, now: Date): boolean {
  return attempt.finalAt !== null || now >= attempt.closesAt;
}

/** What its player may see. Of the stock, that is the cards which they have drawn. */
export function attemptView(attempt: StoredAttempt, now: Date): AttemptView {
  const { position, seen, seq, best } = attempt.state;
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
    final: isFinal(attempt, now),
  };
}
