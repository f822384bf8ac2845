// Imports nothing, so that a page can read a number without loading the solver.

/** PySolFC's deal numbers have up to 20 digits. */
export const MAX_PYSOL_NUMBER = 99_999_999_999_999_999_999n;

/** 2^31 - 1. */
export const MAX_KPAT_NUMBER = 2_147_483_647n;

/**
 * PySolFC shuffles as KPat does below this number, and in its own way above it. For the number
 * itself it uses its own way, while pysol_cards, which `pysolDeal` follows, uses KPat's.
 */
export const DISPUTED_PYSOL_NUMBER = 32_000n;

/** A deal of another program: `pysolDeal(number)` or `kpatDeal(number)`. */
export interface ProgramNumber {
  readonly program: 'pysol' | 'kpat';
  readonly number: bigint;
}

const WRITTEN = /^#?\s*(ms)?\s*(\d{1,20}|\d{1,3}(?:[,\s]\d{3}){1,6}|\d{8}-\d{8}-\d{4})$/i;

/**
 * Reads a number as PySolFC shows it or people copy it: `24`, `#ms24`, `40,000`, or 20 digits in
 * groups. `ms` asks for Microsoft's shuffle, which is KPat's, so `ms40000` is KPat's deal 40000.
 */
export function parsePysolNumber(text: string): ProgramNumber | undefined {
  const [, ms, digits = '0'] = WRITTEN.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  const number = BigInt(digits.replace(/\D/g, ''));
  if (number < 1n || number > (ms ? MAX_KPAT_NUMBER : MAX_PYSOL_NUMBER)) return undefined;
  return { program: ms && number >= DISPUTED_PYSOL_NUMBER ? 'kpat' : 'pysol', number };
}
