// What is to be solved. It lives in the page's address, so every answer has a link.
import {
  type Board,
  type BoardCause,
  isRules,
  makeBoard,
  ok,
  readBoard,
  refuse,
  type Result,
  type Rules,
} from '@under-par/engine';
import {
  isDealNumber,
  kpatDeal,
  MAX_KPAT_NUMBER,
  MAX_PYSOL_NUMBER,
  pysolDeal,
} from '@under-par/solver';

import { boardHref, dealLink } from '@/features/solo/deal-id';

export const PROGRAMS = ['pysol', 'kpat'] as const;
type Program = (typeof PROGRAMS)[number];

export interface Puzzle extends Board {
  readonly rules: Rules;
  /** Another program's name for the deal. */
  readonly origin?: { readonly program: Program; readonly number: bigint };
}

type Problem =
  | BoardCause
  | { readonly kind: 'bad-number'; readonly program: Program }
  | { readonly kind: 'unknown-rules'; readonly word: string }
  | { readonly kind: 'unreadable' };

export interface Fault {
  readonly cause: Problem;
  readonly line?: number | undefined;
}

export type Attempted = Result<Puzzle, string, Fault>;

const NUMBERING = {
  pysol: { highest: MAX_PYSOL_NUMBER, deal: pysolDeal },
  kpat: { highest: MAX_KPAT_NUMBER, deal: kpatDeal },
};

export function fromText(rules: Rules, text: string): Attempted {
  const board = readBoard(text);
  return board.ok ? ok({ rules, ...board.value }) : board;
}

/** Takes the number as people write it: `1234`, `#1,234`, or in groups as PySolFC shows it. */
export function fromNumber(rules: Rules, program: Program, text: string): Attempted {
  const { highest, deal } = NUMBERING[program];
  const digits = text.trim().replace(/^#\s*/, '');
  const isNumber = /^(\d{1,20}|\d{1,3}([,\s]\d{3}){1,6}|\d{8}-\d{8}-\d{4})$/.test(digits);
  const number = isNumber ? BigInt(digits.replace(/\D/g, '')) : 0n;
  if (number < 1n || number > highest) return refused({ kind: 'bad-number', program });
  return ok({ rules, deal: deal(number), hasSuits: true, origin: { program, number } });
}

/** The puzzle that a link's query names, if it names one. */
export function fromLink(search: string): Attempted | undefined {
  const query = new URLSearchParams(search);
  const rules = query.get('rules')?.trim().toLowerCase() ?? 'classic';
  if (!isRules(rules)) return refused({ kind: 'unknown-rules', word: rules.slice(0, 20) });
  const program = PROGRAMS.find((name) => query.has(name));
  if (program) return fromNumber(rules, program, query.get(program) ?? '');
  const board = query.get('board');
  return board === null ? undefined : fromText(rules, board);
}

export function linkTo(puzzle: Puzzle): string {
  const { rules, origin } = puzzle;
  const query = new URLSearchParams({ rules });
  if (origin) query.set(origin.program, String(origin.number));
  else query.set('board', textOf(puzzle));
  return `/solve?${query.toString()}`;
}

/** Where it can be played. Free play has PySolFC's numbers, which make a shorter link. */
export function playLink({ rules, deal, origin }: Puzzle): string {
  const number = origin?.program === 'pysol' ? Number(origin.number) : 0;
  return isDealNumber(number)
    ? dealLink({ mode: rules, number, board: '' })
    : boardHref(rules, deal);
}

/** Its board text, without suits that were made up. */
export function textOf({ deal, hasSuits }: Board): string {
  return hasSuits ? makeBoard(deal) : makeBoard(deal).replace(/[CDHS]\b/g, '');
}

function refused(cause: Problem): Attempted {
  return refuse(cause.kind, { cause });
}
