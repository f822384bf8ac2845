import {
  DISPUTED_PYSOL_NUMBER,
  MAX_KPAT_NUMBER,
  parsePysolNumber,
  type ProgramNumber,
} from '@under-par/solver';
import { InvalidArgumentError } from 'commander';

/** A parser for an option that takes a whole number, both ends included. */
export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= lowest && number <= highest) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${lowest} to ${highest}.`);
  };
}

/** Another program's deal numbers, both ends included. */
export interface DealRange {
  readonly program: ProgramNumber['program'];
  readonly first: bigint;
  readonly last: bigint;
}

export const DISPUTED_NOTE =
  `pysol:${DISPUTED_PYSOL_NUMBER} is the deal of pysol_cards and KPat. ` +
  'PySolFC itself deals other cards, for this number alone';

/** No commas: on a command line, `100,200` could as well be two deals. */
const NUMBER = String.raw`#?(ms)?(\d{8}-\d{8}-\d{4}|\d+)`;
const RANGE = new RegExp(`^${NUMBER}(?:-${NUMBER})?$`, 'i');

/** Numbers that start with `ms` are KPat's, as they are in PySolFC. */
export function parsePysolRange(text: string): DealRange {
  const { first, last, isMs } = parseEnds(text);
  const end = parsePysolNumber(`${isMs ? 'ms' : ''}${last}`);
  if (first >= 1n && end) return { program: end.program, first, last };
  throw new InvalidArgumentError(
    isMs
      ? `Deal numbers with "ms" go from 1 to ${MAX_KPAT_NUMBER}.`
      : 'PySolFC deal numbers start at 1 and have up to 20 digits.',
  );
}

export function parseKpatRange(text: string): DealRange {
  const { first, last } = parseEnds(text);
  if (first >= 1n && last <= MAX_KPAT_NUMBER) return { program: 'kpat', first, last };
  throw new InvalidArgumentError(`KPat deal numbers go from 1 to ${MAX_KPAT_NUMBER}.`);
}

export function hasDisputedDeal({ program, first, last }: DealRange): boolean {
  return program === 'pysol' && first <= DISPUTED_PYSOL_NUMBER && DISPUTED_PYSOL_NUMBER <= last;
}

/** Reads `7`, `1-100`, `#ms24` or `ms1-100`. */
function parseEnds(text: string): { first: bigint; last: bigint; isMs: boolean } {
  const [, fromMs, from, toMs, to] = RANGE.exec(text.trim()) ?? [];
  if (from === undefined) {
    throw new InvalidArgumentError('Expected a number such as 7, or a range such as 1-100.');
  }
  const first = BigInt(from.replaceAll('-', ''));
  const last = BigInt((to ?? from).replaceAll('-', ''));
  if (first > last) throw new InvalidArgumentError('Put the lower number first.');
  return { first, last, isMs: (fromMs ?? toMs) !== undefined };
}
