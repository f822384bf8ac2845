import { type Card, DECK } from './card';

export const COLUMN_COUNT = 7;
export const COLUMN_HEIGHT = 5;
export const COLUMN_CARDS = COLUMN_COUNT * COLUMN_HEIGHT;
export const STOCK_SIZE = DECK.length - COLUMN_CARDS - 1;

/** A deal as one player knows it: a stock card that they have not seen is `null`. */
export interface DealView {
  /** Seven columns, each with its exposed card last. */
  readonly columns: readonly (readonly Card[])[];
  /** The card that opens the pile. A game in progress from elsewhere may have none. */
  readonly pile: Card | undefined;
  /** In the order of drawing. */
  readonly stock: readonly (Card | null)[];
}

/** A deal with every card known. */
export interface Deal extends DealView {
  readonly stock: readonly Card[];
}

/** Gives a uniform integer from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

/** Deals 52 cards: row by row across the columns, then the pile card, then the stock. */
export function dealFrom(cards: readonly Card[]): Deal {
  const open = cards.slice(0, COLUMN_CARDS);
  return {
    columns: Array.from({ length: COLUMN_COUNT }, (_, column) =>
      open.filter((_card, index) => index % COLUMN_COUNT === column),
    ),
    pile: cards[COLUMN_CARDS],
    stock: cards.slice(COLUMN_CARDS + 1),
  };
}

/** Fisher-Yates from the last place down. Numbered deals depend on this exact order of calls. */
export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const shuffled = [...items];
  for (let place = shuffled.length - 1; place > 0; place--) {
    const other = random(place + 1);
    [shuffled[place], shuffled[other]] = [shuffled[other] as Item, shuffled[place] as Item];
  }
  return shuffled;
}

export function randomDeal(random: Random): Deal {
  return dealFrom(shuffle(DECK, random));
}

/** The view of a player who knows the open cards and the first cards of the stock. */
export function dealView(
  open: Pick<DealView, 'columns' | 'pile'>,
  seen: readonly Card[],
  stockSize: number = STOCK_SIZE,
): DealView {
  return {
    columns: open.columns,
    pile: open.pile,
    stock: Array.from({ length: stockSize }, (_, index) => seen[index] ?? null),
  };
}
