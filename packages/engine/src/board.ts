import { type Card, parseCard } from './card';
import { COLUMN_COUNT, COLUMN_HEIGHT, type Deal, STOCK_SIZE } from './deal';
import { ok, refuse, type Result } from './result';

/** Longer text is refused unread. */
export const MAX_BOARD_LENGTH = 1_000_000;

export type BoardError =
  'too-large' | 'unknown-card' | 'repeated-card' | 'repeated-label' | 'wrong-count';

/** Where a board is wrong (lines count from 1), and the cause in English. */
export interface BoardFault {
  readonly line: number | undefined;
  readonly message: string;
}

type Parsed<Value> = Result<Value, BoardError, BoardFault>;

interface Row {
  readonly line: number;
  readonly label: 'stock' | 'pile' | undefined;
  readonly cards: readonly Card[];
}

/** Board text in the one form that black-hole-solve, PySolFC and KPat all read. */
export function makeBoard(deal: Deal): string {
  return [['Talon:', ...deal.stock], ['Foundations:', deal.pile ?? '-'], ...deal.columns]
    .map((words) => `${words.join(' ')}\n`)
    .join('');
}

/** Reads board text, whatever its letter case, spacing and line ends. */
export function parseBoard(text: string): Parsed<Deal> {
  if (text.length > MAX_BOARD_LENGTH) {
    return fault('too-large', undefined, `over ${MAX_BOARD_LENGTH} characters`);
  }
  const rows = readRows(text);
  if (!rows.ok) return rows;
  const stock = labelled(rows.value, 'stock', STOCK_SIZE);
  if (!stock.ok) return stock;
  const pile = labelled(rows.value, 'pile', 1);
  if (!pile.ok) return pile;
  const columns = readColumns(rows.value);
  if (!columns.ok) return columns;
  return ok({ columns: columns.value, pile: pile.value[0], stock: stock.value });
}

const LABEL = /^(?:(talon|stock)|foundations?|waste|pile)\s*:/i;

function readRows(text: string): Parsed<Row[]> {
  const rows: Row[] = [];
  const firstLineOf = new Map<Card, number>();
  // The last line end closes a line; it does not open an empty column.
  const lines = text.replace(/(?:\r\n|\r|\n)$/, '').split(/\r\n|\r|\n/);
  for (const [index, untrimmed] of lines.entries()) {
    const line = index + 1;
    const content = untrimmed.trim();
    const match = LABEL.exec(content);
    const label = match ? (match[1] === undefined ? 'pile' : 'stock') : undefined;
    const cards: Card[] = [];
    for (const word of content.slice(match?.[0].length).match(/[^\s,]+/g) ?? []) {
      if (word === '-') continue;
      const card = parseCard(word);
      if (card === undefined) {
        return fault('unknown-card', line, `${JSON.stringify(word.slice(0, 20))} is not a card`);
      }
      const first = firstLineOf.get(card);
      if (first !== undefined) {
        return fault('repeated-card', line, `${card} is already on line ${first}`);
      }
      firstLineOf.set(card, line);
      cards.push(card);
    }
    rows.push({ line, label, cards });
  }
  return ok(rows);
}

function labelled(
  rows: readonly Row[],
  label: 'stock' | 'pile',
  most: number,
): Parsed<readonly Card[]> {
  const [row, second] = rows.filter((candidate) => candidate.label === label);
  if (second) return fault('repeated-label', second.line, `the ${label} is given twice`);
  return row && row.cards.length > most ? tooMany(row, `the ${label}`, most) : ok(row?.cards ?? []);
}

function readColumns(rows: readonly Row[]): Parsed<(readonly Card[])[]> {
  const filled = rows.filter((row) => row.label === undefined && row.cards.length > 0);
  const tall = filled.find((row) => row.cards.length > COLUMN_HEIGHT);
  if (tall) return tooMany(tall, 'a column', COLUMN_HEIGHT);
  if (filled.length === COLUMN_COUNT) return ok(filled.map((row) => row.cards));

  // With fewer, blank lines are empty columns: the seven lines after the labels, none left over.
  const start = rows.findLastIndex((row) => row.label !== undefined) + 1;
  const columns = rows.slice(start, start + COLUMN_COUNT);
  const outside = filled.find((row) => !columns.includes(row));
  if (columns.length === COLUMN_COUNT && !outside && (start > 0 || filled.length > 0)) {
    return ok(columns.map((row) => row.cards));
  }
  return fault(
    'wrong-count',
    filled[COLUMN_COUNT]?.line,
    `expected ${COLUMN_COUNT} columns, found ${filled.length}` +
      (filled.length < COLUMN_COUNT ? ' (write an empty column as an empty line)' : ''),
  );
}

function tooMany(row: Row, what: string, most: number): Parsed<never> {
  const message = `${what} has ${row.cards.length} cards; the most is ${most}`;
  return fault('wrong-count', row.line, message);
}

function fault(code: BoardError, line: number | undefined, message: string): Parsed<never> {
  return refuse(code, { line, message });
}
