import { DRAW, isCleared, lastMove, type Position } from '@under-par/engine';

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
