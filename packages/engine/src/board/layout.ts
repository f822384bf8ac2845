// Decides which rows are the columns. Some look like columns but are not: cards listed below a
// label, and lines of dashes.
import { COLUMN_COUNT, COLUMN_HEIGHT, STOCK_SIZE } from '../deal';
import { ok } from '../result';
import { fault, type Parsed } from './fault';
import type { Row } from './rows';

const CAPACITY = { pile: 1, stock: STOCK_SIZE, column: COLUMN_HEIGHT } as const;
const RULE = /^[-–—]{3,}$/;

/** Text with more rows than this cannot be a board. */
const MOST_ROWS = 200;

/** The rows as if each pile of cards had been written on one line. */
export function onePilePerRow(written: readonly Row[]): readonly Row[] {
  if (written.length > MOST_ROWS) return written;
  const unruled = written.filter((row) => row.isMarked || !RULE.test(row.rest));
  let rows = columnsIn(unruled) >= COLUMN_COUNT ? unruled : written;
  let hasJoined = false;
  // The pile goes first: its one card is easiest to recognise, and reveals the board's style.
  for (const kind of ['pile', 'stock', 'column'] as const) {
    for (const head of rows.filter((row) => row.kind === kind && row.isMarked)) {
      const at = rows.indexOf(head);
      const below = linesOf(rows, at, CAPACITY[kind], hasJoined);
      if (below.length === 0) continue;
      const cards = [head, ...below].flatMap((row) => row.cards);
      rows = rows.toSpliced(at, below.length + 1, { ...head, cards });
      hasJoined = true;
    }
  }
  return withBareNumbers(rows);
}

/** The rows below a label that continue its cards. If there are none, the pile may be empty. */
function linesOf(rows: readonly Row[], at: number, capacity: number, hasJoined: boolean): Row[] {
  const [head, ...after] = rows.slice(at);
  if (!head || (head.cards.length === 0 && head.rest !== '')) return [];
  const end = after.findIndex((row) => row.isMarked);
  const run = end < 0 ? after : after.slice(0, end);
  const written = run.filter(isColumn);
  const [first, last] = [written[0], written.at(-1)];
  if (!first || !last) return [];

  const isBare = head.rest === '';
  const isLabel = head.kind !== 'column';
  const areColumnsElsewhere = written.length < COLUMN_COUNT && columnsIn(rows) > written.length;
  const spare = columnsIn(rows) - COLUMN_COUNT;
  // Counting blank lines as empty columns, whether seven columns still fit below the first row.
  const hasRoom =
    run.indexOf(last) - run.indexOf(first) === COLUMN_COUNT ||
    ((head.kind === 'pile' || hasJoined) && run.length - run.indexOf(first) > COLUMN_COUNT + 1);

  let count = head.cards.length;
  let taken = 0;
  for (const [index, row] of written.entries()) {
    const { cards } = row;
    count += cards.length;
    const opens = isBare && index === 0;
    if (count > capacity || (cards.length === 0 && !opens)) break;
    const belongs =
      (index < spare && (isBare || (isLabel && count === capacity))) ||
      (isLabel && (areColumnsElsewhere || cards.length > COLUMN_HEIGHT || (opens && hasRoom)));
    if (!belongs) break;
    taken = run.indexOf(row) + 1;
    if (cards.length === 0) break;
  }
  return run.slice(0, taken);
}

/** Rows that start with 1 to 7 in order are numbered columns, although digits are also ranks. */
function withBareNumbers(rows: readonly Row[]): readonly Row[] {
  const starts = rows.filter(isColumn).map((row) => (row.isMarked ? '' : row.rest.split(' ', 1)));
  if (starts.join() !== '1,2,3,4,5,6,7') return rows;
  return rows.map((row) => (isColumn(row) ? { ...row, cards: row.cards.slice(1) } : row));
}

function isColumn(row: Row): boolean {
  return row.kind === 'column';
}

function columnsIn(rows: readonly Row[]): number {
  return rows.filter(isColumn).length;
}

/** The seven rows that are a board's columns. */
export function findColumns(rows: readonly Row[]): Parsed<readonly Row[]> {
  const written = rows.filter((row) => row.kind === 'column');
  const tall = written.find((row) => row.cards.length > COLUMN_HEIGHT);
  if (tall) {
    const { line, cards } = tall;
    return written.length <= COLUMN_HEIGHT && cards.length === COLUMN_COUNT
      ? fault(line, { kind: 'rows' })
      : fault(line, {
          kind: 'too-many',
          label: 'column',
          count: cards.length,
          most: COLUMN_HEIGHT,
        });
  }
  const columns = written.length < COLUMN_COUNT ? withBlanks(rows, written) : ok(written);
  if (!columns.ok) return columns;

  const extra = columns.value[COLUMN_COUNT];
  if (extra) return fault(extra.line, { kind: 'column-count', count: written.length });
  for (const [index, { line, number = index + 1 }] of columns.value.entries()) {
    if (number !== index + 1) return fault(line, { kind: 'column-order', count: index + 1 });
  }
  return columns;
}

/** Reads blank lines as empty columns, if only one run of seven lines holds all the others. */
function withBlanks(rows: readonly Row[], written: readonly Row[]): Parsed<readonly Row[]> {
  const isLabelled = (row: Row): boolean => row.kind !== 'column' && row.kind !== 'blank';
  const lines = rows.slice(rows.findLastIndex(isLabelled) + 1);
  // The empty line after the final newline counts only if a game in progress needs it as a column.
  const needsLast = lines.length === COLUMN_COUNT && isInProgress(rows, written);
  if (lines.at(-1)?.kind === 'blank' && !needsLast) lines.pop();

  const tooFew = fault((written.at(-1) ?? rows.findLast(isLabelled))?.line, {
    kind: 'column-count',
    count: written.length,
  });
  if (lines.length < COLUMN_COUNT) return tooFew;
  const [first, last] = [written[0], written.at(-1)];
  if (!first || !last) return ok(lines.slice(0, COLUMN_COUNT));
  if (!lines.includes(first)) return tooFew;

  const earliest = Math.max(lines.indexOf(last) - COLUMN_COUNT + 1, 0);
  const latest = Math.min(lines.indexOf(first), lines.length - COLUMN_COUNT);
  if (earliest === latest) return ok(lines.slice(earliest, earliest + COLUMN_COUNT));
  return fault(lines.find((row) => row.kind === 'blank')?.line, { kind: 'blank-lines' });
}

/** A short last column is ignored, because a truncated file also ends in one. */
function isInProgress(rows: readonly Row[], written: readonly Row[]): boolean {
  const stock = rows.find((row) => row.kind === 'stock')?.cards ?? [];
  return (
    stock.length < STOCK_SIZE ||
    written.length < COLUMN_COUNT - 1 ||
    written.slice(0, -1).some((row) => row.cards.length < COLUMN_HEIGHT)
  );
}
