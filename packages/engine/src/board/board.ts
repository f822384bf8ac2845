import { isCard } from '../card';
import { type Deal, STOCK_SIZE } from '../deal';
import { ok } from '../result';
import { findColumns } from './columns';
import { fault, type Label, type Parsed } from './fault';
import { readRows, type Row } from './rows';
import { cardsOfRows } from './suits';

/** Longer text is refused unread. */
export const MAX_BOARD_LENGTH = 1_000_000;

export interface Board {
  readonly deal: Deal;
  /** False if some cards were written as bare ranks, so that their suits in `deal` are made up. */
  readonly hasSuits: boolean;
}

/** Board text in the one form that black-hole-solve, PySolFC and KPat all read. */
export function makeBoard(deal: Deal): string {
  // black-hole-solve refuses a `Talon:` with nothing after it.
  const talon = deal.stock.length > 0 ? [['Talon:', ...deal.stock]] : [];
  return [...talon, ['Foundations:', deal.pile ?? '-'], ...deal.columns]
    .map((words) => `${words.join(' ')}\n`)
    .join('');
}

/** Reads board text as people and other programs write it. */
export function parseBoard(text: string): Parsed<Deal> {
  const board = readBoard(text);
  return board.ok ? ok(board.value.deal) : board;
}

/** As `parseBoard`, for a caller that shows the cards back to the person who wrote them. */
export function readBoard(text: string): Parsed<Board> {
  if (text.length > MAX_BOARD_LENGTH) return fault(undefined, { kind: 'too-large' });
  const rows = readRows(text);
  if (!rows.ok) return rows;
  const first = rows.value.find((row) => row.kind !== 'blank');
  if (!first) return fault(undefined, { kind: 'no-board' });

  const stock = labelled(rows.value, 'stock', STOCK_SIZE);
  if (!stock.ok) return stock;
  const pile = labelled(rows.value, 'pile', 1);
  if (!pile.ok) return pile;
  const cards = cardsOfRows(rows.value);
  if (!cards.ok) return cards;
  // An empty pile takes any card, which makes another game, so it is never assumed.
  if (!pile.value) return fault(first.line, { kind: 'no-pile' });
  const columns = findColumns(rows.value);
  if (!columns.ok) return columns;

  const cardsOf = (row: Row | undefined) => (row && cards.value.get(row)) ?? [];
  return ok({
    deal: {
      columns: columns.value.map(cardsOf),
      pile: cardsOf(pile.value)[0],
      stock: cardsOf(stock.value),
    },
    hasSuits: rows.value.every((row) => row.cards.every(isCard)),
  });
}

function labelled(rows: readonly Row[], label: Label, most: number): Parsed<Row | undefined> {
  const [row, second] = rows.filter(({ kind }) => kind === label);
  if (second) return fault(second.line, { kind: 'repeated-label', label });
  const count = row?.cards.length ?? 0;
  return count > most ? fault(row?.line, { kind: 'too-many', label, count, most }) : ok(row);
}
