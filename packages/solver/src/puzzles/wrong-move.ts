import { type Deal, DRAW, type Move, play, type Position, unwrap } from '@under-par/engine';

import type { Reason } from '../coach/reasons';
import { TIP_OF_REASON } from '../coach/tips';
import { longestRun } from '../runs';
import { perfectScore } from '../solution';
import { reasonsAgainst } from './choice';
import type { Puzzle } from './mining';

export interface WrongMove {
  /** The best score that is left after it. */
  readonly best: number;
  /** A plain fact against it, if there is one. One of the puzzle's theme is preferred. */
  readonly reason: Reason | undefined;
}

/** Why a legal move puts a puzzle's goal out of reach. Undefined for any move that does not. */
export function judgeMove(
  position: Position<Deal>,
  move: Move,
  { goal, theme }: Pick<Puzzle, 'goal' | 'theme'>,
): WrongMove | undefined {
  const after = unwrap(play(position, move));
  const best = perfectScore(after);
  if (best <= goal) return undefined;
  const reasons = reasonsAgainst(position, move === DRAW ? '' : move + longestRun(after));
  return { best, reason: reasons.find(({ kind }) => TIP_OF_REASON[kind] === theme) ?? reasons[0] };
}
