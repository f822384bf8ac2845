export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** By rank, then suit. Numbered deals are shuffles of this order, so it never changes. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) =>
  SUITS.map((suit): Card => `${rank}${suit}`),
);

const CARDS: ReadonlySet<string> = new Set(DECK);

export function isCard(text: string): text is Card {
  return CARDS.has(text);
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

/** 0 for an ace, up to 12 for a king. */
export function rankIndex(card: Card): number {
  return RANKS.indexOf(rankOf(card));
}

const SUIT_OF_SYMBOL: Readonly<Record<string, Suit>> = {
  '♣': 'C',
  '♧': 'C',
  '♦': 'D',
  '♢': 'D',
  '♥': 'H',
  '♡': 'H',
  '♠': 'S',
  '♤': 'S',
};

/** Reads a card as people write it: `TH`, `10h`, `10♥` or `♥10`. */
export function parseCard(text: string): Card | undefined {
  const card = text
    .toUpperCase()
    .replace(/[\uFE0E\uFE0F]/gu, '')
    .replace(/^([♠-♧])(.+)/, '$2$1')
    .replace(/^10/, 'T')
    .replace(/.$/, (suit) => SUIT_OF_SYMBOL[suit] ?? suit);
  return isCard(card) ? card : undefined;
}

/** Reads a rank on its own: `T`, `t` or `10`. */
export function parseRank(text: string): Rank | undefined {
  const written = text === '10' ? 'T' : text.toUpperCase();
  return RANKS.find((rank) => rank === written);
}
