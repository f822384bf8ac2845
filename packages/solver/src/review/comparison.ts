import { type Deal, type Move, playLine, type Position, unwrap } from '@under-par/engine';
import { moveAt, positionKey } from '@under-par/engine/replay';

import { solve } from '../solution';
import type { LineReview } from './line-review';

export type Side = 'ours' | 'theirs';

export interface Comparison {
  /** Where the two made different moves in one position. None if one line only goes on longer. */
  readonly parting: Parting | undefined;
  /** If their moves there were equal: who first had the better prospects, and after how many moves. */
  readonly lead: { readonly side: Side; readonly moves: number } | undefined;
}

interface Parting extends Readonly<Record<Side, { readonly move: Move; readonly best: number }>> {
  /** How many moves came before it. */
  readonly index: number;
  /** Whose move cost nothing, if only one's did. */
  readonly right: Side | undefined;
}

/**
 * Where two lines on one deal parted. Lines that play the same cards in another order meet again,
 * at no cost to either, so it is the last parting that counts.
 */
export function compareLines(
  start: Position<Deal>,
  ours: LineReview,
  theirs: LineReview,
): Comparison {
  const keyAt = ({ line }: LineReview, moves: number): number =>
    positionKey(unwrap(playLine(start, line.slice(0, moves))));
  let parting: Parting | undefined;
  let lead: Comparison['lead'];
  for (let index = 0; ; index++) {
    const [our, their] = [moveAt(ours.line, index), moveAt(theirs.line, index)];
    if (our === undefined || their === undefined) return { parting, lead };
    const [ourBest = 0, theirBest = 0] = [ours.best[index + 1], theirs.best[index + 1]];
    const ahead = ourBest === theirBest ? undefined : ourBest < theirBest ? 'ours' : 'theirs';
    if (our !== their && keyAt(ours, index) === keyAt(theirs, index)) {
      const moves = {
        ours: { move: our, best: ourBest },
        theirs: { move: their, best: theirBest },
      };
      // If both moves cost strokes, neither side is right.
      const isSound = Math.min(ourBest, theirBest) === ours.best[index];
      parting = { index, ...moves, right: isSound ? ahead : undefined };
      lead = undefined;
    } else if (ahead && parting?.ours.best === parting?.theirs.best) {
      lead ??= { side: ahead, moves: index + 1 };
    }
  }
}

/** The perfect line that follows the player's for as long as possible. */
export function perfectLineBeside(start: Position<Deal>, { line, costly }: LineReview): string {
  const sound = line.slice(0, costly[0]?.index);
  return sound + solve(unwrap(playLine(start, sound))).line;
}
