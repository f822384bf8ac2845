import { DRAW, isCleared, lastMove, type Move, type Position } from '@under-par/engine';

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
  /** No move is taken until the last has been undone. */
  readonly halted?: boolean;
  /** No more actions are taken. */
  readonly locked?: boolean;
}

export const EMPTY_TABLE: TableState = { position: undefined, future: '', locked: true };

/** The plays since the last draw. */
export function runOf({ line }: Position): number {
  return line.length - line.lastIndexOf('d') - 1;
}

export type Change = 'deal' | 'play' | 'draw' | 'undo' | 'jump' | 'clear';

export function isSameDeal(a: Position, b: Position): boolean {
  return a.deal.columns === b.deal.columns || a.deal.columns.join() === b.deal.columns.join();
}

/** What happened between two positions, as a player would say it. */
export function changeBetween(before: Position | undefined, after: Position): Change | undefined {
  if (!before || !isSameDeal(before, after)) return 'deal';
  if (before.line === after.line) return undefined;
  if (isCleared(after)) return 'clear';
  if (after.line === before.line.slice(0, -1)) return 'undo';
  if (before.line !== after.line.slice(0, -1)) return 'jump';
  return lastMove(after.line) === DRAW ? 'draw' : 'play';
}
