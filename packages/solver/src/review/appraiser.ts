import { type Deal, legalMoves, type Move, play, type Position, unwrap } from '@under-par/engine';
import { moveAt, positionKey } from '@under-par/engine/replay';

import { solve } from '../solution';

/** A legal move, and the best score that can still be reached after it. */
export interface Outcome {
  readonly move: Move;
  readonly best: number;
}

/** The best reachable scores of one deal's positions. It solves none of them twice. */
export class Appraiser {
  readonly #known = new Map<number, number>();

  best(position: Position<Deal>): number {
    const known = this.#known.get(positionKey(position));
    if (known !== undefined) return known;
    const { perfect, line } = solve(position);
    // A solution also proves the score of every position that it passes through.
    for (let index = 0, along = position; ; index++) {
      this.#known.set(positionKey(along), perfect);
      const move = moveAt(line, index);
      if (move === undefined) return perfect;
      along = unwrap(play(along, move));
    }
  }

  outcomes(position: Position<Deal>): Outcome[] {
    return legalMoves(position).map((move) => ({
      move,
      best: this.best(unwrap(play(position, move))),
    }));
  }
}
