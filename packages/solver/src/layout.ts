import {
  COLUMN_COUNT,
  COLUMN_HEIGHT,
  columnCards,
  type Deal,
  DECK,
  followers,
  PLAYS,
  type Position,
  rankIndex,
  RANKS,
  type Rules,
  topCard,
} from '@under-par/engine';

/** Stands for the rank of an empty pile, which takes anything, or of an empty column. */
export const NO_RANK = RANKS.length;

/** What is left of a deal, as the searches see it: ranks as numbers, with no suits or history. */
export interface Layout {
  /** Each with its exposed card last. */
  readonly columns: readonly (readonly number[])[];
  /** In the order of drawing. */
  readonly stock: readonly number[];
  readonly top: number;
  /** For each rank on the pile and for `NO_RANK`, a bit for each rank that can be played on it. */
  readonly accepts: readonly number[];
}

const ACCEPTS: Partial<Record<Rules, readonly number[]>> = {};

export function layoutOf(position: Position<Deal>): Layout {
  const { heights, deal, drawn, rules } = position;
  if (heights.length > COLUMN_COUNT || heights.some((height) => height > COLUMN_HEIGHT)) {
    throw new RangeError(`The solver takes ${COLUMN_COUNT} columns of ${COLUMN_HEIGHT} at most`);
  }
  if (deal.stock.length >= DECK.length) throw new RangeError('The solver takes one deck at most');
  const top = topCard(position);
  return {
    columns: PLAYS.map((column) => columnCards(position, column).map(rankIndex)),
    stock: deal.stock.slice(drawn).map(rankIndex),
    top: top === undefined ? NO_RANK : rankIndex(top),
    accepts: (ACCEPTS[rules] ??= acceptedRanks(rules)),
  };
}

/** The rank on the pile straight after this many draws. */
export function topAfter(layout: Layout, draws: number): number {
  return layout.stock[draws - 1] ?? layout.top;
}

export function ranksFit(layout: Layout, top: number, rank: number): boolean {
  return (((layout.accepts[top] ?? 0) >> rank) & 1) === 1;
}

function acceptedRanks(rules: Rules): number[] {
  return [...RANKS.map((top) => followers(rules, top)), RANKS].map((ranks) =>
    ranks.reduce((bits, rank) => bits | (1 << RANKS.indexOf(rank)), 0),
  );
}
