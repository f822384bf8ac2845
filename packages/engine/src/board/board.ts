import { type Card, isCard, type Rank, SUITS } from '../card';
import { type Deal, STOCK_SIZE } from '../deal';
import { ok } from '../result';
import { fault, type Label, type Parsed } from './fault';
import { findColumns, onePilePerRow } from './layout';
import { readKpatSave, readSolvitaireDeal } from './other-programs';
import { readRows, type Row } from './rows';
import { type Excerpt, splitDeals } from './solver-output';

/** Longer text is refused unread. */
export const MAX_BOARD_LENGTH = 1_000_000;

export const MAX_DEALS_IN_TEXT = 1000;

export interface Board {
  readonly deal: Deal;
  /** False if some cards were written as bare ranks, so that their suits in `deal` are made up. */
  readonly hasSuits: boolean;
}

/** One of the deals in a text. */
export interface Reading {
  /**
   * The file name that black-hole-solver printed, or else the deal's number in the text, from 1.
   */
  readonly name: string;
  readonly board: Parsed<Board>;
}

/** Board text in the one form that black-hole-solve, PySolFC and KPat all read. */
export function makeBoard(deal: Deal): string {
  // black-hole-solve refuses a `Talon:` with nothing after it.
  const talon = deal.stock.length > 0 ? [['Talon:', ...deal.stock]] : [];
  return [...talon, ['Foundations:', deal.pile ?? '-'], ...deal.columns]
    .map((words) => `${words.join(' ')}\n`)
    .join('');
}

/** Reads one board as people and other programs write it: as text, KPat's save or Solvitaire's JSON. */
export function parseBoard(text: string): Parsed<Deal> {
  const board = readBoard(text);
  return board.ok ? ok(board.value.deal) : board;
}

/** As `parseBoard`, for a caller that shows the cards back to the person who wrote them. */
export function readBoard(text: string): Parsed<Board> {
  const [first, ...others] = readBoards(text);
  if (others.length > 0)
    return fault(undefined, { kind: 'several-deals', count: others.length + 1 });
  return first?.board ?? fault(undefined, { kind: 'no-board' });
}

/** Every deal in a text. Only black-hole-solver's output has more than one. */
export function readBoards(text: string): Reading[] {
  const whole = (board: Parsed<Board>): Reading[] => [{ name: '1', board }];
  if (text.length > MAX_BOARD_LENGTH) return whole(fault(undefined, { kind: 'too-large' }));
  const saved = readKpatSave(text) ?? readSolvitaireDeal(text);
  if (saved) return whole(saved.ok ? boardOf(saved.value) : saved);

  const excerpts = splitDeals(text);
  if (excerpts.length > MAX_DEALS_IN_TEXT) {
    return whole(fault(undefined, { kind: 'too-many-deals', count: MAX_DEALS_IN_TEXT }));
  }
  return excerpts.map((excerpt, index) => ({
    name: excerpt.name ?? String(index + 1),
    board: boardIn(excerpt),
  }));
}

function boardIn({ lines, hasVerdict }: Excerpt): Parsed<Board> {
  const rows = readRows(lines);
  const board = rows.ok ? boardOf(onePilePerRow(rows.value)) : rows;
  if (board.ok) return board;
  if (lines.some(({ content }) => content.includes('\0')))
    return fault(undefined, { kind: 'nul-bytes' });
  return hasVerdict && board.cause.kind === 'no-board'
    ? fault(undefined, { kind: 'not-shown' })
    : board;
}

function boardOf(rows: readonly Row[]): Parsed<Board> {
  const first = rows.find((row) => row.kind !== 'blank' && row.kind !== 'heading');
  if (!first) return fault(undefined, { kind: 'no-board' });

  const stock = labelled(rows, 'stock', STOCK_SIZE);
  if (!stock.ok) return stock;
  const pile = labelled(rows, 'pile', 1);
  if (!pile.ok) return pile;
  const cards = cardsOfRows(rows);
  if (!cards.ok) return cards;
  // An empty pile takes any card and so changes the game. It must be stated, never assumed.
  if (!pile.value) return fault(first.line, { kind: 'no-pile' });
  const columns = findColumns(rows);
  if (!columns.ok) return columns;

  const cardsOf = (row: Row | undefined) => (row && cards.value.get(row)) ?? [];
  return ok({
    deal: {
      columns: columns.value.map(cardsOf),
      pile: cardsOf(pile.value)[0],
      stock: cardsOf(stock.value),
    },
    hasSuits: rows.every((row) => row.cards.every(isCard)),
  });
}

function labelled(rows: readonly Row[], label: Label, most: number): Parsed<Row | undefined> {
  const [row, second] = rows.filter(({ kind }) => kind === label);
  if (second) return fault(second.line, { kind: 'repeated-label', label });
  const count = row?.cards.length ?? 0;
  return count > most ? fault(row?.line, { kind: 'too-many', label, count, most }) : ok(row);
}

/** Each row's cards, none twice. A rank with no suit takes the first that the board leaves free. */
function cardsOfRows(rows: readonly Row[]): Parsed<Map<Row, readonly Card[]>> {
  const lineOf = new Map<Card, number | undefined>();
  for (const { line, cards } of rows) {
    for (const word of cards.filter(isCard)) {
      const firstLine = lineOf.get(word);
      if (firstLine !== undefined) return fault(line, { kind: 'repeated-card', word, firstLine });
      if (lineOf.has(word)) return fault(line, { kind: 'dealt-twice', word });
      lineOf.set(word, line);
    }
  }
  const freeCard = (rank: Rank): Card | undefined =>
    SUITS.map((suit): Card => `${rank}${suit}`).find((card) => !lineOf.has(card));

  const cardsOf = new Map<Row, Card[]>();
  for (const row of rows.filter(({ cards }) => cards.length > 0)) {
    const cards: Card[] = [];
    for (const word of row.cards) {
      const card = isCard(word) ? word : freeCard(word);
      if (!card) return fault(row.line, { kind: 'fifth-of-rank', word });
      lineOf.set(card, row.line);
      cards.push(card);
    }
    cardsOf.set(row, cards);
  }
  return ok(cardsOf);
}
