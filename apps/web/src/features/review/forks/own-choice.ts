import type { Deal, Move, Position } from '@under-par/engine';
import { moveAt, positionAt, positionKey } from '@under-par/engine/replay';

/** The move that a line made in a position, if it came there by any way. */
export function ownChoice(position: Position<Deal>, line: string): Move | undefined {
  // Each move adds one card to the pile, so every way to a position is as long.
  const moves = position.line.length;
  const met = positionKey(positionAt(position, line.slice(0, moves))) === positionKey(position);
  return met ? moveAt(line, moves) : undefined;
}
