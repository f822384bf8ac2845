// The layout to be swept, as the caller writes it into memory. See src/layout.ts.

export const COLUMN_COUNT = 7;
/** A column is 0 to 5 cards high. */
export const HEIGHT_COUNT = 6;
export const MOST_DRAWS = 51;
/** The rank of an empty pile, which takes anything, and of no card, which goes on nothing. */
export const NO_RANK = 13;
export const RANK_COUNT = NO_RANK + 1;

/** Eight bytes a column: for each height, the rank that it shows. The rest are `NO_RANK`. */
export const COLUMNS = memory.data(COLUMN_COUNT * 8, 8);
/** A byte for each number of draws: the rank then on the pile. */
export const TOPS = memory.data(MOST_DRAWS + 1);
/** 16 bits for each rank on the pile: the ranks that can be played on it. */
export const ACCEPTS = memory.data(RANK_COUNT * 2, 2);

export function dealtRank(column: i32, height: i32): i32 {
  return load<u8>(column * 8 + height, COLUMNS);
}

export function dealtHeight(column: i32): i32 {
  let height = 0;
  while (dealtRank(column, height + 1) != NO_RANK) height++;
  return height;
}

export function topAfter(draws: i32): i32 {
  return load<u8>(draws, TOPS);
}

export function ranksFit(top: i32, rank: i32): bool {
  return (((<i32>load<u16>(top * 2, ACCEPTS)) >> rank) & 1) != 0;
}
