// Imports nothing, so that a page can check a link's number without loading the solver.

/** The highest numbered deal of each level: 2^32 - 1. */
export const MAX_DEAL_NUMBER = 4_294_967_295;

export function isDealNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_DEAL_NUMBER;
}
