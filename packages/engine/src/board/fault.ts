import { COLUMN_COUNT } from '../deal';
import { refuse, type Result } from '../result';

export type Label = 'stock' | 'pile';

/** What is wrong with a board, as data that a page can put into any language. */
export type BoardCause =
  | { readonly kind: 'too-large' | 'no-board' | 'no-pile' | 'rows' | 'blank-lines' }
  | { readonly kind: 'unknown-card' | 'unknown-label' | 'fifth-of-rank'; readonly word: string }
  | { readonly kind: 'nul-bytes' | 'not-shown' | 'bad-json' | 'other-game' }
  | { readonly kind: 'dealt-twice' | 'bad-kpat-save'; readonly word: string }
  | { readonly kind: 'several-deals' | 'too-many-deals'; readonly count: number }
  | { readonly kind: 'repeated-card'; readonly word: string; readonly firstLine: number }
  | { readonly kind: 'repeated-label'; readonly label: Label }
  | { readonly kind: 'column-count' | 'column-order'; readonly count: number }
  | {
      readonly kind: 'too-many';
      readonly label: Label | 'column';
      readonly count: number;
      readonly most: number;
    };

const CODES = {
  'too-large': 'too-large',
  'unknown-card': 'unknown-card',
  'repeated-card': 'repeated-card',
  'fifth-of-rank': 'repeated-card',
  'dealt-twice': 'repeated-card',
  'repeated-label': 'repeated-label',
  'several-deals': 'repeated-label',
  'too-many-deals': 'too-large',
  'nul-bytes': 'unknown-format',
  'bad-json': 'unknown-format',
  'bad-kpat-save': 'unknown-format',
  'other-game': 'unknown-format',
  'not-shown': 'wrong-count',
  'no-board': 'wrong-count',
  'column-count': 'wrong-count',
  'too-many': 'wrong-count',
  'no-pile': 'ambiguous-layout',
  'unknown-label': 'ambiguous-layout',
  'column-order': 'ambiguous-layout',
  'blank-lines': 'ambiguous-layout',
  rows: 'ambiguous-layout',
} as const satisfies Record<BoardCause['kind'], string>;

export type BoardError = (typeof CODES)[BoardCause['kind']];

export interface BoardFault {
  /** Counted from 1. There is none when the fault is the whole text's. */
  readonly line: number | undefined;
  readonly cause: BoardCause;
}

export type Parsed<Value> = Result<Value, BoardError, BoardFault>;

export function fault(line: number | undefined, cause: BoardCause): Parsed<never> {
  return refuse(CODES[cause.kind], { line, cause });
}

const EMPTY_COLUMN = 'write an empty column as "-"';

/** A fault in English, as in `line 4: "QX" is not a card`. */
export function describeBoardFault({ line, cause }: BoardFault): string {
  return (line === undefined ? '' : `line ${line}: `) + describeCause(cause);
}

function describeCause(cause: BoardCause): string {
  switch (cause.kind) {
    case 'too-large':
      return 'is over 1 MB';
    case 'no-board':
      return 'has no cards';
    case 'nul-bytes':
      return 'has NUL bytes, so it is UTF-16 with no byte-order mark, or not text; save it as UTF-8';
    case 'not-shown':
      return 'has no board: black-hole-solver prints one only for a deal that it wins, with --display-boards';
    case 'several-deals':
      return `holds ${cause.count} deals; give one at a time`;
    case 'too-many-deals':
      return `holds over ${cause.count} deals`;
    case 'bad-json':
      return 'is not one whole deal in Solvitaire\'s JSON, with "tableau piles", "stock" and "hole"';
    case 'bad-kpat-save':
      return `is a KPat save whose cards cannot be read; use its deal number, as in --kpat ${cause.word}`;
    case 'other-game':
      return 'is a deal of another game than Golf';
    case 'dealt-twice':
      return `${cause.word} is in the deal twice`;
    case 'unknown-card':
      return `${JSON.stringify(cause.word)} is not a card`;
    case 'unknown-label':
      return `${JSON.stringify(cause.word)} is not a label; use "Talon:" for the stock and "Foundations:" for the pile`;
    case 'repeated-card':
      return `${cause.word} is already on line ${cause.firstLine}`;
    case 'fifth-of-rank':
      return `a fifth ${cause.word}; a deck has four of each rank`;
    case 'repeated-label':
      return `the ${cause.label} is given twice; a file holds one board`;
    case 'too-many': {
      const holder = cause.label === 'column' ? 'a column' : `the ${cause.label}`;
      return `${holder} has ${cause.count} cards; the most is ${cause.most}`;
    }
    case 'column-count': {
      const advice = cause.count < COLUMN_COUNT ? `; ${EMPTY_COLUMN}` : '';
      return `expected ${COLUMN_COUNT} columns, found ${cause.count}${advice}`;
    }
    case 'column-order':
      return `this is column ${cause.count}, but has another number`;
    case 'no-pile':
      return 'the pile is missing; add "Foundations:" with its top card, or with "-" if it is empty';
    case 'rows':
      return 'the cards seem to be in rows, as on a table; write each column on a line of its own';
    case 'blank-lines':
      return `cannot tell which blank lines are empty columns; ${EMPTY_COLUMN}`;
  }
}
