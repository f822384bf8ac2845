import { MAX_PYSOL_NUMBER } from '@under-par/solver';
import { InvalidArgumentError } from 'commander';

/** PySolFC deal numbers, both ends included. */
export interface PysolRange {
  readonly first: bigint;
  readonly last: bigint;
}

/** Reads `7` or `1-100`. */
export function parsePysolRange(text: string): PysolRange {
  const [, from, to] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (from === undefined) {
    throw new InvalidArgumentError('Expected a number such as 7, or a range such as 1-100.');
  }
  const first = BigInt(from);
  const last = BigInt(to ?? from);
  if (first > last) throw new InvalidArgumentError('Put the lower number first.');
  if (first < 1n || last > MAX_PYSOL_NUMBER) {
    throw new InvalidArgumentError('PySolFC deal numbers start at 1 and have up to 20 digits.');
  }
  return { first, last };
}
