import { type Card, DECK, type Rank, rankOf } from '../card';
import { COLUMN_CARDS } from '../deal';
import type { Board } from './board';

/**
 * The cards that may have been left out by mistake, as ranks if the board has no suits. Empty if
 * the board is clearly a game in progress: its columns are short, and several cards are gone.
 */
export function missingCards({ deal, hasSuits }: Board): (Card | Rank)[] {
  const open = deal.columns.flat();
  const present = new Set([...open, deal.pile, ...deal.stock]);
  const missing = DECK.filter((card) => !present.has(card));
  if (open.length < COLUMN_CARDS && missing.length > 1) return [];
  return hasSuits ? missing : missing.map(rankOf);
}
