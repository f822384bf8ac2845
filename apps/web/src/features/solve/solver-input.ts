// What is to be solved. It lives in the page's address, so every answer has a link.
import {
  type Board,
  type BoardCause,
  isRules,
  makeBoard,
  ok,
  RANKS,
  readBoard,
  refuse,
  type Result,
  type Rules,
  RULES,
} from '@under-par/engine';
import {
  isDealNumber,
  kpatDeal,
  MAX_KPAT_NUMBER,
  parsePysolNumber,
  type ProgramNumber,
  pysolDeal,
} from '@under-par/solver';
import { useTranslations } from 'next-intl';
import * as v from 'valibot';

import { boardHref, dealLink } from '@/features/solo/deal-id';
import { getSessionStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { EMPTY_ENTRY, entryText } from './entry';

export const PROGRAMS = ['pysol', 'kpat'] as const;
type Program = ProgramNumber['program'];

export interface SolverInput extends Board {
  readonly rules: Rules;
  /** Another program's name for the deal. */
  readonly origin?: ProgramNumber;
  /** Its name in a text that held several. */
  readonly name?: string;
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

type ParsedInput = Result<SolverInput, string, Fault>;

const DEALERS = { pysol: pysolDeal, kpat: kpatDeal };
const LONGEST_NAME = 60;

export function fromText(rules: Rules, text: string): ParsedInput {
  const board = readBoard(text);
  return board.ok ? ok({ rules, ...board.value }) : board;
}

/** Takes the number as people write it: `1234`, `#1,234`, or `#ms24` as PySolFC shows it. */
export function fromNumber(rules: Rules, program: Program, text: string): ParsedInput {
  const read = parsePysolNumber(text);
  const origin = read && program === 'kpat' ? { ...read, program } : read;
  if (!origin || (origin.program === 'kpat' && origin.number > MAX_KPAT_NUMBER)) {
    return refused({ kind: 'bad-number', program });
  }
  return ok({ rules, deal: DEALERS[origin.program](origin.number), hasSuits: true, origin });
}

/** The input that a link's query names, if it names one. */
export function fromLink(search: string): ParsedInput | undefined {
  const query = new URLSearchParams(search);
  const rules = query.get('rules')?.trim().toLowerCase() ?? 'classic';
  if (!isRules(rules)) return refused({ kind: 'unknown-rules', word: rules.slice(0, 20) });
  const program = PROGRAMS.find((name) => query.has(name));
  if (program) return fromNumber(rules, program, query.get(program) ?? '');
  const board = query.get('board');
  if (board === null) return undefined;
  const input = fromText(rules, board);
  const name = query.get('name')?.slice(-LONGEST_NAME);
  return input.ok && name ? ok({ ...input.value, name }) : input;
}

export function linkTo(input: SolverInput): string {
  const { rules, origin, name } = input;
  const query = new URLSearchParams({ rules });
  if (origin) query.set(origin.program, String(origin.number));
  else query.set('board', textOf(input));
  if (name !== undefined) query.set('name', name.slice(-LONGEST_NAME));
  return `/solve?${query.toString()}`;
}

/** Where it can be played. Free play has PySolFC's numbers, which make a shorter link. */
export function playLink({ rules, deal, origin }: SolverInput): string {
  const number = origin?.program === 'pysol' ? Number(origin.number) : 0;
  return isDealNumber(number)
    ? dealLink({ mode: rules, number, board: '' })
    : boardHref(rules, deal);
}

/** Its board text, without suits that were made up. */
export function textOf({ deal, hasSuits }: Board): string {
  return hasSuits ? makeBoard(deal) : makeBoard(deal).replace(/[CDHS]\b/g, '');
}

function refused(cause: Problem): ParsedInput {
  return refuse(cause.kind, { cause });
}

const NO_DETAILS = { word: '', label: '', program: '', count: 0, most: 0, firstLine: 0 };

/** What is wrong with a deal, in the player's language. */
export function useFaultWords(): (fault: Fault) => string {
  const t = useTranslations('solve.fault');
  return ({ cause, line }) => {
    const words = t(cause.kind, { ...NO_DETAILS, ...cause });
    return line === undefined ? words : t('onLine', { line, cause: words });
  };
}

export const INPUT_METHODS = ['text', 'number', 'cards'] as const;

const schema = v.object({
  rules: v.picklist(RULES),
  way: v.picklist(INPUT_METHODS),
  text: v.string(),
  program: v.picklist(PROGRAMS),
  number: v.string(),
  entry: v.object({
    groups: v.array(v.array(v.picklist(RANKS))),
    group: v.number(),
    index: v.number(),
  }),
});

/** The form as it is being filled in. */
export type Draft = v.InferOutput<typeof schema>;

/** Saved, so that a reload does not lose up to 52 entered cards. */
export const draft = new SavedStore<Draft>(
  new Saved(getSessionStorage, 'under-par.solve', 1, schema),
  {
    rules: 'classic',
    way: 'text',
    text: '',
    program: 'pysol',
    number: '',
    entry: EMPTY_ENTRY,
  },
);

export function inputOf({ rules, way, text, program, number, entry }: Draft): ParsedInput {
  if (way === 'number') return fromNumber(rules, program, number);
  if (way === 'cards') {
    // The pad has no lines to point at.
    const input = fromText(rules, entryText(entry));
    return input.ok ? input : { ...input, line: undefined };
  }
  // A number that is pasted on the page lands here, and with "ms" it can only be PySolFC's.
  return /^[\s#]*ms\s*\d+\s*$/i.test(text)
    ? fromNumber(rules, 'pysol', text)
    : fromText(rules, text);
}

/** Fills the form from an input. A draft that already describes the same cards is kept. */
export function draftOf(input: SolverInput, present: Draft): Draft {
  const { rules, origin } = input;
  if (origin) {
    return {
      ...present,
      rules,
      way: 'number',
      program: origin.program,
      number: String(origin.number),
    };
  }
  const held = inputOf(present);
  if (held.ok && textOf(held.value) === textOf(input)) return { ...present, rules };
  return { ...present, rules, way: 'text', text: textOf(input) };
}
