import {
  type Deal,
  DRAW,
  legalMoves,
  type Move,
  play,
  type Position,
  unwrap,
} from '@under-par/engine';

import { hint } from '../hint';
import { longestRun } from '../runs';
import { perfectScore } from '../solution';
import { type Reason, reasonsFor } from './reasons';

export type HintReason =
  /** No other move is legal. */
  | { readonly kind: 'noFit' | 'forced' }
  /** No other move costs a stroke either. */
  | { readonly kind: 'asGood' }
  /** Another move costs. With no `reason`, only the order of the stock tells the two apart. */
  | {
      readonly kind: 'rival';
      readonly rival: Move;
      readonly cost: number;
      readonly reason: Reason | undefined;
    };

/** Why a hinted move is better than the most tempting move that costs a stroke. */
export function explainHint(position: Position<Deal>, move: Move): HintReason {
  const others = legalMoves(position).filter((other) => other !== move);
  if (others.length === 0) return { kind: move === DRAW ? 'noFit' : 'forced' };
  const after = (choice: Move): Position<Deal> => unwrap(play(position, choice));
  const best = perfectScore(after(move));
  const tempting = others
    .map((rival) => ({ rival, run: rival === DRAW ? '' : rival + longestRun(after(rival)) }))
    .sort((a, b) => b.run.length - a.run.length);
  for (const { rival, run } of tempting) {
    const cost = perfectScore(after(rival)) - best;
    if (cost <= 0) continue;
    // A reason uses only the ranks in the stock, so it gives away nothing of their order.
    const [reason] = reasonsFor({ position, seen: 0 }, hintedRun(position, move), run);
    return { kind: 'rival', rival, cost, reason };
  }
  return { kind: 'asGood' };
}

/** The plays that hints lead through, from a move to the next draw. */
function hintedRun(position: Position<Deal>, move: Move | undefined): string {
  if (move === undefined || move === DRAW) return '';
  const next = unwrap(play(position, move));
  return move + hintedRun(next, hint(next).move);
}
