import {
  type Deal,
  type DealView,
  DRAW,
  legalMoves,
  play,
  PLAYS,
  type Position,
  topCard,
  unwrap,
} from '@under-par/engine';

import { layoutOf } from './layout';
import { Tableau } from './tableau';

/** A position, and then all that plays alone lead to, by `runKey`. */
export function withoutDrawing<Dealt extends DealView>(
  start: Position<Dealt>,
): Map<string, Position<Dealt>> {
  const found = new Map([[runKey(start), start]]);
  for (const position of found.values()) {
    for (const move of legalMoves(position).filter((each) => each !== DRAW)) {
      const next = unwrap(play(position, move));
      if (!found.has(runKey(next))) found.set(runKey(next), next);
    }
  }
  return found;
}

/** Tells apart the positions between two draws. */
export function runKey(position: Position): string {
  return position.heights.join('') + (topCard(position) ?? '');
}

/** The plays of a longest run from a position: of equal ones, that from the leftmost columns. */
export function longestRun(position: Position<Deal>): string {
  const layout = layoutOf(position);
  const [column = -1] = new Tableau(layout).playsByRun(layout.top);
  const move = PLAYS[column];
  return move ? move + longestRun(unwrap(play(position, move))) : '';
}
