import type { Move, Position } from '@under-par/engine';

import type { Misplay } from './intent';

/** All that the table draws, whatever kind of game is on it. */
export interface TableState {
  /** None while the cards are on their way. */
  readonly position: Position | undefined;
  /** The undone moves that redo would play. */
  readonly future: string;
  readonly misplay?: Misplay | undefined;
  readonly hinted?: Move | undefined;
  /** A first-time draw is waiting for its card. */
  readonly drawing?: boolean;
  /** No more actions are taken. */
  readonly locked?: boolean;
}

export const EMPTY_TABLE: TableState = { position: undefined, future: '', locked: true };

/** The plays since the last draw. */
export function runOf({ line }: Position): number {
  return line.length - line.lastIndexOf('d') - 1;
}
