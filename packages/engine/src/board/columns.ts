import { COLUMN_COUNT, COLUMN_HEIGHT, STOCK_SIZE } from '../deal';
import { ok } from '../result';
import { fault, type Parsed } from './fault';
import type { Row } from './rows';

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
