// From lines to rows of cards. Which rows are columns is decided in layout.ts.
import { type Card, DECK, parseCard, parseRank, type Rank } from '../card';
import { COLUMN_COUNT } from '../deal';
import { ok } from '../result';
import { fault, type Label, type Parsed } from './fault';

// The words of a line, and the cards among them, as people type them.

/** A card as it was written, which may be with no suit. */
type WrittenCard = Card | Rank;

/** A longer word is not a card, and is truncated in messages. */
const LONGEST_WORD = 20;

/**
 * Words are split at the quotes and semicolons of spreadsheets, at invisible characters, and at
 * U+FFFD, which is what remains of a no-break space that was not saved as UTF-8.
 */
const WORD = /[^\s\p{Cc}\p{Cf}\uFFFD,;|"'“”‘’«»[\]]+/gu;
/** What chat and notes add: quoting, bullets and bold. */
const MARKUP = /^[\s>*•]+|\*\*/g;
const LATE_REMARK = /\s(#(?!\d)|\/\/).*/;
const NOTHING = /^([-–—]+|\(?(empty|none|vide)\)?)$/i;

/** Ranks by number, and the court cards of a French deck. */
const OTHER_RANK = /^([♠-♧]\uFE0F?)?(1[1-3]|1(?!\d)|[VDR])/;
const RANK_OF_OTHER: Readonly<Record<string, Rank>> = {
  1: 'A',
  11: 'J',
  12: 'Q',
  13: 'K',
  V: 'J',
  D: 'Q',
  R: 'K',
};

/** A line's words, with one space between each. */
function tidy(content: string): string {
  return (content.replace(MARKUP, '').replace(LATE_REMARK, '').match(WORD) ?? []).join(' ');
}

/** The words of a tidy line that should be cards. */
function wordsOf(text: string): string[] {
  return text.split(' ').filter((word) => word !== '' && !NOTHING.test(word));
}

function readCard(word: string): WrittenCard | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const [start = '', suit = '', rank = ''] = OTHER_RANK.exec(word.toUpperCase()) ?? [];
  const usual = suit + (RANK_OF_OTHER[rank] ?? '') + word.slice(start.length);
  return parseCard(usual) ?? parseRank(usual);
}

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly content: string;
}

export interface Row {
  /** Undefined for XML and JSON files, whose line numbers would not help. */
  readonly line?: number;
  /** A row is blank if nothing at all is on it. `-` or `:` alone is an empty column. */
  readonly kind: Label | 'column' | 'heading' | 'blank';
  /** The number that a column was given, as in `3: 9H KC`. */
  readonly number?: number;
  /** Whether it starts with a label, or with a column's number or colon. */
  readonly isMarked: boolean;
  /** What is written after that. */
  readonly rest: string;
  readonly cards: readonly WrittenCard[];
}

const REMARK = /^\s*(#|\/\/|```|={3}|\[START BOARD\])/i;
const STOCK = 'talon|pioche|deck|stock(?: ?pile)?|draw pile';
const PILE = [
  'foundations?|fondations?|top card|(?:waste|discards?)(?: ?pile)?',
  // Its accent may be a second character, or lost.
  'd.{1,2}fausse',
  // "Pile 3:" is a column, and "Hole: 3" a title.
  'pile(?! \\d ?:)|hole(?=: \\w+[CDHS]$)',
].join('|');
const LABEL = new RegExp(
  `^(?:(${STOCK})|${PILE})(?: ?\\(\\d+(?: cards?| cartes?)?\\))?(?: ?[:=]| |$)`,
  'i',
);
const COLUMNS = '(?:the )?(?:columns?|cols|colonnes|piles|stacks|tableau(?: piles)?)';
const HEADING = new RegExp(`^(?:${COLUMNS}(?: ?:)?(?: 7)?|1 2 3 4 5 6 7)$`, 'i');
const COLUMN = '(?:col(?:umn|onne|\\.)?|stack|pile|c) ?#?';
const COLUMN_MARK = new RegExp(
  `^(?:(?:${COLUMN})?(\\d) ?[:.)]|col(?:umn|onne)? ?(\\d)(?: |$)|(?:${COLUMNS} ?)?:)`,
  'i',
);
const TITLE_LABEL = /^(deal|game|board|hole|seed|number|donne|partie|trou)$/i;

export function readRows(lines: readonly Line[]): Parsed<Row[]> {
  const rows: Row[] = [];
  let blanks = 0;
  let cardCount = 0;
  let started = false;
  let strayLabel: Parsed<never> | undefined;
  for (const { line, content } of lines) {
    // Past the number of columns, one more blank line can change nothing.
    blanks = content.trim() === '' ? blanks + 1 : 0;
    if (blanks > COLUMN_COUNT + 1 || REMARK.test(content)) continue;
    const words = tidy(content);
    const row = readRow(words, line);
    if (row.ok) {
      const isSpacing = row.value.kind === 'blank' || row.value.kind === 'heading';
      started ||= !isSpacing && !isBareNumber(words);
      if (!started && !isSpacing) continue;
      rows.push(row.value);
      cardCount += row.value.cards.length;
    } else if (!isProse(words) || (started && cardCount !== DECK.length)) {
      // Prose is skipped only where it cannot be a mistyped row: above the board, or after 52
      // cards.
      return unknownLabel(words, line) ?? row;
    } else {
      strayLabel ??= unknownLabel(words, line);
    }
  }
  // An unknown label such as "Attempt: 7" is a title, unless the board has no stock.
  return strayLabel && !rows.some((row) => row.kind === 'stock') ? strayLabel : ok(rows);
}

function readRow(words: string, line: number): Parsed<Row> {
  if (HEADING.test(words))
    return ok({ line, kind: 'heading', isMarked: true, rest: '', cards: [] });
  const label = LABEL.exec(words);
  const mark = label ? null : COLUMN_MARK.exec(words);
  const rest = words.slice((label ?? mark)?.[0].length).trim();
  const cards = readCards(wordsOf(rest), line);
  if (!cards.ok) return cards;
  const number = mark?.[1] ?? mark?.[2];
  return ok({
    line,
    kind: label ? (label[1] ? 'stock' : 'pile') : words === '' ? 'blank' : 'column',
    number: number === undefined ? undefined : Number(number),
    isMarked: (label ?? mark) !== null,
    rest,
    cards: cards.value,
  });
}

function readCards(words: readonly string[], line?: number): Parsed<WrittenCard[]> {
  const cards: WrittenCard[] = [];
  for (const word of words) {
    const card = readCard(word);
    if (card) cards.push(card);
    else return fault(line, { kind: 'unknown-card', word: word.slice(0, LONGEST_WORD) });
  }
  return ok(cards);
}

/** Above a board, a deal's number or a rule of dashes is part of the title. */
function isBareNumber(words: string): boolean {
  return /^(\d+|[-–—]{3,})$/.test(words);
}

/** A line that is mostly cards, or starts with a label and its colon, is a row with a mistake. */
function isProse(words: string): boolean {
  const all = wordsOf(words);
  const cards = all.filter(readCard).length;
  // "Deck:" is exempt, because titles use it too.
  const isLabelled = LABEL.exec(words)?.[0].endsWith(':') && !/^deck/i.test(words);
  return !isLabelled && (cards < 3 || cards * 2 <= all.length);
}

/** The fault of a line such as `Talom: 8H 2C`. */
function unknownLabel(words: string, line: number): Parsed<never> | undefined {
  const [, start = '', rest = ''] = /^(\p{L}[\p{L} ]{0,19}):(.*)$/u.exec(words) ?? [];
  const [word, cards] = [start.trim(), wordsOf(rest)];
  const isTitle = TITLE_LABEL.test(word) && isBareNumber(rest.trim());
  if (isTitle || cards.length === 0 || !cards.every(readCard)) return undefined;
  return fault(line, { kind: 'unknown-label', word });
}

/** A table as other programs keep it: each pile from the bottom up, the stock too. */
interface Piles {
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
