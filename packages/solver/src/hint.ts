import {
  type Deal,
  DRAW,
  type Move,
  PAR,
  play,
  playLine,
  PLAYS,
  type Position,
  startPosition,
  stockLeft,
  unwrap,
} from '@under-par/engine';

import { layoutOf } from './layout';
import { canReach, solve } from './solution';
import { Tableau } from './tableau';

export interface Hint {
  /** Keeps `best` within reach. There is none when no line improves on the present score. */
  readonly move: Move | undefined;
  /** The best score that can still be reached. */
  readonly best: number;
}

/** The most natural of the moves that keep the best reachable score. */
export function hint(position: Position<Deal>): Hint {
  const { perfect: best, line } = solve(position);
  if (line === '') return { move: undefined, best };
  // The solution's first move is known to keep `best`, so it needs no sweep.
  const move = naturalMoves(position).find(
    (candidate) => line.startsWith(candidate) || canReach(unwrap(play(position, candidate)), best),
  );
  return { move, best };
}

/** How many moves of the position's line leave the deal winnable; undefined if it never was. */
export function lastWinnable(position: Position<Deal>): number | undefined {
  const start = startPosition(position.rules, position.deal);
  // Check the end first: it is the quickest to sweep, and is usually still winnable.
  if (canReach(position, PAR)) return position.line.length;

  // A lost deal stays lost, so bisect.
  let winnable = -1;
  let lost = position.line.length;
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    if (canReach(unwrap(playLine(start, position.line.slice(0, middle))), PAR)) winnable = middle;
    else lost = middle;
  }
  return winnable < 0 ? undefined : winnable;
}

/** The legal moves as a player would rank them: longest run first, and the draw last. */
function naturalMoves(position: Position<Deal>): Move[] {
  const layout = layoutOf(position);
  const plays = new Tableau(layout).playsByRun(layout.top).flatMap((column) => PLAYS[column] ?? []);
  return stockLeft(position) > 0 ? [...plays, DRAW] : plays;
}
