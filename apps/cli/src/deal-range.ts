import { MAX_KPAT_NUMBER, MAX_PYSOL_NUMBER } from '@under-par/solver';
import { InvalidArgumentError } from 'commander';

/** Another program's deal numbers, both ends included. */
export interface DealRange {
  readonly first: bigint;
  readonly last: bigint;
}

export function parsePysolRange(text: string): DealRange {
  const limits = 'PySolFC deal numbers start at 1 and have up to 20 digits.';
  return parseRange(text, MAX_PYSOL_NUMBER, limits);
}

export function parseKpatRange(text: string): DealRange {
  return parseRange(text, MAX_KPAT_NUMBER, `KPat deal numbers go from 1 to ${MAX_KPAT_NUMBER}.`);
}

/** Reads `7` or `1-100`. */
function parseRange(text: string, highest: bigint, limits: string): DealRange {
  const [, from, to] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (from === undefined) {
    throw new InvalidArgumentError('Expected a number such as 7, or a range such as 1-100.');
  }
  const first = BigInt(from);
  const last = BigInt(to ?? from);
  if (first > last) throw new InvalidArgumentError('Put the lower number first.');
  if (first < 1n || last > highest) throw new InvalidArgumentError(limits);
  return { first, last };
}
