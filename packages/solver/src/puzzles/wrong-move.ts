import {
  type Card,
  type Deal,
  DRAW,
  exposedCard,
  type Move,
  play,
  playLine,
  PLAYS,
  type Position,
  unwrap,
} from '@under-par/engine';

import type { Reason } from '../coach/reasons';
import { TIP_OF_REASON } from '../coach/tips';
import { longestRun } from '../runs';
import { perfectScore, solve } from '../solution';
import { reasonsAgainst } from './choice';
import type { Puzzle } from './mining';

export interface WrongMove {
  /** The best score that is left after it. */
  readonly best: number;
  /** A plain fact against it, if there is one. One of the puzzle's theme is preferred. */
  readonly reason: Reason | undefined;
  /** The exposed cards that even the best line after it leaves. None if that clears the columns. */
  readonly stranded: readonly Card[];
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
  const end = unwrap(playLine(after, solve(after).line));
  return {
    best,
    reason: reasons.find(({ kind }) => TIP_OF_REASON[kind] === theme) ?? reasons[0],
    stranded: PLAYS.flatMap((column) => exposedCard(end, column) ?? []),
  };
}
