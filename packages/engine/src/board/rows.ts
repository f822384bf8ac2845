// From text to rows of cards. Which rows are columns is decided in columns.ts.
import { type Card, parseCard, parseRank, type Rank } from '../card';
import { COLUMN_COUNT } from '../deal';
import { ok } from '../result';
import { fault, type Label, type Parsed } from './fault';

/** A card as it was written, which may be with no suit. */
type Written = Card | Rank;

export interface Row {
  readonly line: number;
  /** A row is blank if nothing at all is on it. `-` or `:` alone is an empty column. */
  readonly kind: Label | 'column' | 'blank';
  /** The number that a column was given, as in `3: 9H KC`. */
  readonly number: number | undefined;
  readonly cards: readonly Written[];
}

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
/** Spreadsheets add the quotes and semicolons; editors and old systems, what cannot be seen. */
const WORD = /[^\s\p{Cc}\p{Cf},;|"'“”]+/gu;
const NOTHING = /^[-–—]+$/;
const REMARK = /^\s*(#|\/\/|```|\[START BOARD\])/i;
const LABEL = /^(?:(talon|stock)|foundations?|waste|pile)(?: ?:| |$)/i;
const COLUMN_MARK = /^(?:(?:col(?:umn)? ?)?(\d) ?[:.)]|:)/i;
const LONGEST_WORD = 20;

export function readRows(text: string): Parsed<Row[]> {
  const rows: Row[] = [];
  let blanks = 0;
  let started = false;
  let strayLabel: Parsed<never> | undefined;
  for (const [index, content] of firstBoard(text).split(LINE_END).entries()) {
    // Past the number of columns, one more blank line can change nothing.
    blanks = content.trim() === '' ? blanks + 1 : 0;
    if (blanks > COLUMN_COUNT + 1 || REMARK.test(content)) continue;
    const words = (content.match(WORD) ?? []).join(' ');
    const row = readRow(words, index + 1);
    if (row.ok) {
      started ||= row.value.kind !== 'blank' && !isBareNumber(words);
      if (started || row.value.kind === 'blank') rows.push(row.value);
    } else if (started || !isTitle(words)) {
      return unknownLabel(words, index + 1) ?? row;
    } else {
      strayLabel ??= unknownLabel(words, index + 1);
    }
  }
  // "Deal: 7" is a title, unless it may be what this board calls its stock.
  return strayLabel && !rows.some((row) => row.kind === 'stock') ? strayLabel : ok(rows);
}

/** black-hole-solve shows the board again after each move of its solution. */
function firstBoard(text: string): string {
  const end = text.search(/\[END BOARD\]/i);
  if (end < 0) return text;
  const rest = text.slice(end);
  const hasAnother = /\[START BOARD\]/i.test(rest) && !/Card moved is/i.test(rest);
  return hasAnother ? text.replace(/\[END BOARD\]/gi, '') : text.slice(0, end);
}

function readRow(words: string, line: number): Parsed<Row> {
  const label = LABEL.exec(words);
  const mark = label ? null : COLUMN_MARK.exec(words);
  const cards: Written[] = [];
  for (const word of wordsOf(words.slice((label ?? mark)?.[0].length))) {
    const card = readCard(word);
    if (card) cards.push(card);
    else return fault(line, { kind: 'unknown-card', word: word.slice(0, LONGEST_WORD) });
  }
  const kind = label ? (label[1] ? 'stock' : 'pile') : words === '' ? 'blank' : 'column';
  return ok({ line, kind, number: mark?.[1] ? Number(mark[1]) : undefined, cards });
}

function wordsOf(text: string): string[] {
  return text.split(' ').filter((word) => word !== '' && !NOTHING.test(word));
}

function readCard(word: string): Written | undefined {
  return word.length > LONGEST_WORD ? undefined : (parseCard(word) ?? parseRank(word));
}

/** Above a board, a deal's number or a rule of dashes is part of the title. */
function isBareNumber(words: string): boolean {
  return /^(\d+|[-–—]{3,})$/.test(words);
}

/** A line that is mostly cards, or starts with a label and its colon, is a row with a mistake. */
function isTitle(words: string): boolean {
  const all = wordsOf(words);
  const cards = all.filter(readCard).length;
  return !LABEL.exec(words)?.[0].endsWith(':') && (cards < 3 || cards * 2 <= all.length);
}

/** The fault of a line such as `Talom: 8H 2C`. */
function unknownLabel(words: string, line: number): Parsed<never> | undefined {
  const [, word, rest = ''] = /^(\p{L}[\p{L} ]{0,19}):(.*)$/u.exec(words) ?? [];
  const cards = wordsOf(rest);
  if (word === undefined || cards.length === 0 || !cards.every(readCard)) return undefined;
  return fault(line, { kind: 'unknown-label', word: word.trim() });
}
