// The kernel reorders the columns into three inner slots and four outer ones. Its work grows with
// the outer heights reached, so the columns that are hardest to play are made the outer ones.
import { COLUMN_COUNT, COLUMNS, dealtHeight, dealtRank, ranksFit, topAfter } from './layout';

export const INNER_COUNT = 3;
export const OUTER_COUNT = COLUMN_COUNT - INNER_COUNT;

/** If no stock card takes a card within this many draws, it is usually played in a run instead. */
const LONGEST_WAIT = 5;

const EFFORTS = memory.data(COLUMN_COUNT * 4, 4);
const COLUMN_IN_SLOT = memory.data(COLUMN_COUNT);
const RANKS = memory.data(COLUMN_COUNT * 8, 8);

export function columnIn(slot: i32): i32 {
  return load<u8>(slot, COLUMN_IN_SLOT);
}

/** The rank that a slot shows at a height. */
export function rankAt(slot: i32, height: i32): i32 {
  return load<u8>(slot * 8 + height, RANKS);
}

export function assignSlots(mostDraws: i32): void {
  for (let column = 0; column < COLUMN_COUNT; column++) {
    store<i32>(column * 4, effortOf(column, mostDraws) * COLUMN_COUNT + column, EFFORTS);
  }
  for (let column = 0; column < COLUMN_COUNT; column++) {
    let slot = 0;
    for (let other = 0; other < COLUMN_COUNT; other++) {
      slot += <i32>(load<i32>(other * 4, EFFORTS) < load<i32>(column * 4, EFFORTS));
    }
    store<u8>(slot, column, COLUMN_IN_SLOT);
    store<u64>(slot * 8, load<u64>(column * 8, COLUMNS), RANKS);
  }
}

/** A guess at how late a column's cards leave, where the upper ones count for more. */
function effortOf(column: i32, mostDraws: i32): i32 {
  let effort = 0;
  for (let height = dealtHeight(column), draws = -1; height > 0; height--) {
    const rank = dealtRank(column, height);
    if (draws < 0 || !ranksFit(dealtRank(column, height + 1), rank)) {
      const latest = min(draws + LONGEST_WAIT, mostDraws + 1);
      do draws++;
      while (draws < latest && !ranksFit(topAfter(draws), rank));
    }
    effort += draws * height;
  }
  return effort;
}
