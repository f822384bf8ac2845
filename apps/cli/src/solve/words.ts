// Cards and plays, as a person with the board in front of them can follow them.
import {
  type Board,
  type Card,
  cardsLeft,
  COLUMN_CARDS,
  playLine,
  type Position,
  rankOf,
  STOCK_SIZE,
  stockLeft,
  unwrap,
} from '@under-par/engine';

/** Suits that we made up would not match the reader's cards. */
export function nameOfCard(board: Board, card: Card): string {
  return board.hasSuits ? card : rankOf(card);
}

/** Plays with no draw between them, as in `QH from column 2, KS from 1`. */
export function describePlays(board: Board, from: Position, plays: string): string {
  return unwrap(playLine(from, plays))
    .pile.slice(from.pile.length)
    .map((card, index) => {
      const column = `${index === 0 ? 'column ' : ''}${plays.charAt(index)}`;
      return `${nameOfCard(board, card)} from ${column}`;
    })
    .join(', ');
}

/** Always says that a game is in progress, since a card left out by mistake looks like one. */
export function describeProgress(start: Position): string[] {
  const [open, stock] = [cardsLeft(start), stockLeft(start)];
  if (open === COLUMN_CARDS && stock === STOCK_SIZE) return [];
  return [`A game in progress: ${cards(open)} in the columns, ${stock} in the stock`];
}

export function cards(count: number): string {
  return count === 1 ? '1 card' : `${count} cards`;
}
