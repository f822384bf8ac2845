import type { Card } from './card';
import type { DealView } from './deal';
import { columnOf, DRAW, isMove, lastMove, type Move, type Play, PLAYS } from './move';
import { ok, refuse, type Result } from './result';
import { fits, type Rules } from './rules';

/** What a line leaves of a deal. */
export interface Position<D extends DealView = DealView> {
  readonly rules: Rules;
  readonly deal: D;
  readonly line: string;
  /** How many cards each column still holds. */
  readonly heights: readonly number[];
  /** How many cards have left the stock. */
  readonly drawn: number;
  /** The opening card, then one card for each move. The top card is last. */
  readonly pile: readonly Card[];
}

export type MoveError = 'cleared' | 'empty-column' | 'empty-stock' | 'not-adjacent' | 'unseen-card';

export function startPosition<D extends DealView>(rules: Rules, deal: D): Position<D> {
  return {
    rules,
    deal,
    line: '',
    heights: deal.columns.map((column) => column.length),
    drawn: 0,
    pile: deal.pile === undefined ? [] : [deal.pile],
  };
}

/** The cards still in a column, the exposed one last. */
export function columnCards(position: Position, column: Play): readonly Card[] {
  const index = columnOf(column);
  return position.deal.columns[index]?.slice(0, position.heights[index]) ?? [];
}

export function exposedCard(position: Position, column: Play): Card | undefined {
  const index = columnOf(column);
  const height = position.heights[index] ?? 0;
  return height > 0 ? position.deal.columns[index]?.[height - 1] : undefined;
}

export function topCard(position: Position): Card | undefined {
  return position.pile.at(-1);
}

export function cardsLeft(position: Position): number {
  return position.heights.reduce((sum, height) => sum + height, 0);
}

export function stockLeft(position: Position): number {
  return position.deal.stock.length - position.drawn;
}

export function isCleared(position: Position): boolean {
  return cardsLeft(position) === 0;
}

/** The moves that the rules allow, plays first. A draw counts even if its card is unseen. */
export function legalMoves(position: Position): Move[] {
  if (isCleared(position)) return [];
  const plays = PLAYS.filter((column) => {
    const card = exposedCard(position, column);
    return card !== undefined && fits(position.rules, topCard(position), card);
  });
  return stockLeft(position) > 0 ? [...plays, DRAW] : plays;
}

export function isStuck(position: Position): boolean {
  return stockLeft(position) === 0 && !isCleared(position) && legalMoves(position).length === 0;
}

/** The position after a move, or why the move is refused. */
export function play<D extends DealView>(
  position: Position<D>,
  move: Move,
): Result<Position<D>, MoveError> {
  if (isCleared(position)) return refuse('cleared');
  const card = move === DRAW ? position.deal.stock[position.drawn] : exposedCard(position, move);
  if (card === undefined) return refuse(move === DRAW ? 'empty-stock' : 'empty-column');
  if (card === null) return refuse('unseen-card');
  if (move !== DRAW && !fits(position.rules, topCard(position), card)) {
    return refuse('not-adjacent');
  }
  // `concat` allocates exactly. A spread over-allocates, and a server holds thousands of piles.
  return ok(moved(position, move, position.line + move, position.pile.concat(card)));
}

/** The position before the last move. */
export function undo<D extends DealView>(
  position: Position<D>,
): Result<Position<D>, 'nothing-to-undo'> {
  const move = lastMove(position.line);
  if (move === undefined) return refuse('nothing-to-undo');
  return ok(moved(position, move, position.line.slice(0, -1), position.pile.slice(0, -1)));
}

/** Plays a whole line. A refusal has the index of the move at fault. */
export function playLine<D extends DealView>(
  from: Position<D>,
  line: string,
): Result<Position<D>, MoveError | 'unknown-move', { index: number }> {
  let position = from;
  for (let index = 0; index < line.length; index++) {
    const move = line.charAt(index);
    if (!isMove(move)) return refuse('unknown-move', { index });
    const next = play(position, move);
    if (!next.ok) return refuse(next.code, { index });
    position = next.value;
  }
  return ok(position);
}

/** The position with a line one move longer or shorter, and that move's card taken or put back. */
function moved<D extends DealView>(
  from: Position<D>,
  move: Move,
  line: string,
  pile: readonly Card[],
): Position<D> {
  const { rules, deal, heights, drawn } = from;
  const taken = line.length - from.line.length;
  if (move === DRAW) return { rules, deal, line, heights, drawn: drawn + taken, pile };
  const column = columnOf(move);
  const left = heights.map((height, index) => (index === column ? height - taken : height));
  return { rules, deal, line, heights: left, drawn, pile };
}
