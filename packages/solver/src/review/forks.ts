import { type Deal, type Move, playLine, type Position, unwrap } from '@under-par/engine';

import { Appraiser, type Outcome } from './appraiser';

/** A position that players met, and how many of them made each move there. */
export interface Crossroads {
  /** One of the lines that lead to it. */
  readonly line: string;
  readonly counts: Readonly<Partial<Record<Move, number>>>;
}

export interface Way extends Outcome {
  readonly players: number;
}

export interface Fork {
  readonly line: string;
  readonly players: number;
  /** The best score that could be reached from it. */
  readonly best: number;
  /** Every legal move, taken or not. */
  readonly ways: readonly Way[];
  /** The strokes that all its players together gave up there. */
  readonly strokes: number;
}

/** The crossroads at which the most strokes were given up, in the order of play. */
export function weighForks(
  start: Position<Deal>,
  crossroads: readonly Crossroads[],
  most: number,
): Fork[] {
  const appraiser = new Appraiser();
  return crossroads
    .map(({ line, counts }): Fork => {
      const ways = appraiser
        .outcomes(unwrap(playLine(start, line)))
        .map((outcome) => ({ ...outcome, players: counts[outcome.move] ?? 0 }));
      const best = Math.min(...ways.map((way) => way.best));
      const players = ways.reduce((sum, way) => sum + way.players, 0);
      const strokes = ways.reduce((sum, way) => sum + way.players * (way.best - best), 0);
      return { line, players, best, ways, strokes };
    })
    .filter(({ strokes }) => strokes > 0)
    .sort((a, b) => b.strokes - a.strokes)
    .slice(0, most)
    .sort((a, b) => a.line.length - b.line.length);
}
