import { type Deal, legalMoves, type Move, play, type Position, unwrap } from '@under-par/engine';
import { moveAt, positionKey } from '@under-par/engine/replay';

export interface Way {
  readonly position: number;
  readonly move: Move;
  /** One of the lines that lead to the position. */
  readonly line: string;
  readonly players: number;
}

/**
 * Merges lines by position, and counts each move that was a choice. First moves always count,
 * because together they are the number of lines.
 */
export function countWays(start: Position<Deal>, lines: readonly string[]): Way[] {
  const ways = new Map<string, Way>();
  for (const line of lines) {
    let position = start;
    for (let index = 0, move; (move = moveAt(line, index)); index++) {
      if (index === 0 || legalMoves(position).length > 1) {
        const key = positionKey(position);
        const way = ways.get(`${key} ${move}`);
        const players = (way?.players ?? 0) + 1;
        ways.set(`${key} ${move}`, { position: key, move, line: position.line, players });
      }
      position = unwrap(play(position, move));
    }
  }
  return [...ways.values()];
}
