// A game at a real table, where the stock is face down and each draw has to be reported.
import { type Card, DECK, type Rank, rankOf } from './card';
import { COLUMN_CARDS, type Deal, type DealView } from './deal';
import { DRAW } from './move';
import { play, type Position } from './position';

/** Whether a deal is the 36 open cards alone. With nothing played, it is no game in progress. */
export function isFaceDown({ columns, pile, stock }: DealView): boolean {
  return columns.flat().length === COLUMN_CARDS && pile !== undefined && stock.length === 0;
}

/** The cards of the deck that a view of a deal does not show. */
export function unseenCards({ columns, pile, stock }: DealView): Card[] {
  const shown = new Set([...columns.flat(), pile, ...stock]);
  return DECK.filter((card) => !shown.has(card));
}

/** The deal with the rest of the deck, in any order, where its stock is face down. */
export function withEveryCard(deal: DealView): Deal {
  const absent = unseenCards(deal);
  const stock = deal.stock.flatMap((card) => card ?? absent.pop() ?? []);
  if (deal.stock.includes(null) && (absent.length > 0 || stock.length < deal.stock.length)) {
    throw new RangeError('A stock with face-down cards must complete the deck');
  }
  return { ...deal, stock };
}

/** The position after drawing an unseen card of some rank. There is none if no such card is left. */
export function drawRank(position: Position, rank: Rank): Position | undefined {
  const { deal, drawn } = position;
  const card = unseenCards(deal).find((unseen) => rankOf(unseen) === rank);
  if (!card || deal.stock[drawn] !== null) return undefined;
  const next = play({ ...position, deal: { ...deal, stock: deal.stock.with(drawn, card) } }, DRAW);
  return next.ok ? next.value : undefined;
}
