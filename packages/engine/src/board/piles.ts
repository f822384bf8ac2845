import { COLUMN_COUNT } from '../deal';
import { ok } from '../result';
import { fault, type Parsed } from './fault';
import { readCards, type Row } from './rows';

/** A table as other programs keep it: each pile from the bottom up, the stock too. */
export interface Piles {
  readonly columns: readonly (readonly string[])[];
  readonly stock: readonly string[];
  readonly pile: readonly string[];
}

export function rowsOf({ columns, stock, pile }: Piles): Parsed<Row[]> {
  if (columns.length !== COLUMN_COUNT) return fault(undefined, { kind: 'other-game' });
  const rows: Row[] = [];
  for (const [kind, words] of [
    ['stock', stock.toReversed()],
    ['pile', pile.slice(-1)],
    ...columns.map((column) => ['column', column] as const),
  ] as const) {
    const cards = readCards(words);
    if (!cards.ok) return cards;
    rows.push({ kind, isMarked: true, rest: '', cards: cards.value });
  }
  return ok(rows);
}
