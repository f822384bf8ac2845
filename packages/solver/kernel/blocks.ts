// A block is one choice of heights for the outer slots, written in base 6. Its sets hold the
// heights of the inner slots that go with it. A tier is the blocks with the same number of cards.
import { HEIGHT_COUNT, MOST_DRAWS } from './layout';
import { has, SET_SIZE, write } from './sets';
import { INNER_COUNT, OUTER_COUNT, rankAt } from './slots';

const BLOCK_COUNT = 1296;
const TIER_COUNT = OUTER_COUNT * (HEIGHT_COUNT - 1) + 1;
export const WIDEST_TIER = 146;
/** The highest stride: taking a card from an empty slot can lead this far below block 0. */
const MARGIN = 216;

/** For each block: one more than the draws that first reached it, or 0. */
const FOUND = memory.data(MARGIN + BLOCK_COUNT) + MARGIN;
/** For each block: its index in its tier. */
const INDEXES = memory.data(BLOCK_COUNT);
/** For each block and outer slot: the rank that it shows. */
const SHOWN = memory.data(BLOCK_COUNT * OUTER_COUNT);
/** For each block: the set of all that has been reached. */
const REACHED = memory.data(BLOCK_COUNT * SET_SIZE, 64);
/** The same as it stood after each number of draws. */
const HISTORY = memory.data((MOST_DRAWS + 1) * BLOCK_COUNT * SET_SIZE, 64);

const TIER_SIZES = memory.data(TIER_COUNT);
const TIERS = memory.data(TIER_COUNT * WIDEST_TIER * 2, 2);

/** The block that an outer slot's play leads to. */
export function blockBelow(block: i32, outer: i32): i32 {
  return block - (outer == 0 ? 1 : outer == 1 ? 6 : outer == 2 ? 36 : 216);
}

export function reachedIn(block: i32): usize {
  return REACHED + block * SET_SIZE;
}

export function historyOf(block: i32, draws: i32): usize {
  return HISTORY + (draws * BLOCK_COUNT + block) * SET_SIZE;
}

export function shownRank(block: i32, outer: i32): i32 {
  return load<u8>(SHOWN + block * OUTER_COUNT + outer);
}

/** One more than the draws that first reached a block; 0 until it is enlisted. */
export function foundAt(block: i32): i32 {
  return load<u8>(FOUND + block);
}

export function tierSize(tier: i32): i32 {
  return load<u8>(tier, TIER_SIZES);
}

export function blockInTier(tier: i32, index: i32): i32 {
  return load<u16>((tier * WIDEST_TIER + index) * 2, TIERS);
}

export function indexInTier(block: i32): i32 {
  return load<u8>(block, INDEXES);
}

export function clearBlocks(): void {
  memory.fill(FOUND, 0, BLOCK_COUNT);
  memory.fill(TIER_SIZES, 0, TIER_COUNT);
}

/** Adds a block, still empty, to those that each draw sweeps from now on. */
export function enlist(block: i32, tier: i32, draws: i32): void {
  const index = tierSize(tier);
  store<u16>((tier * WIDEST_TIER + index) * 2, block, TIERS);
  store<u8>(tier, index + 1, TIER_SIZES);
  store<u8>(block, index, INDEXES);
  store<u8>(FOUND + block, draws + 1);
  write(reachedIn(block), i32x4.splat(0), i32x4.splat(0));
  for (let outer = 0, rest: u32 = block; outer < OUTER_COUNT; outer++, rest /= HEIGHT_COUNT) {
    store<u8>(block * OUTER_COUNT + outer, rankAt(INNER_COUNT + outer, rest % HEIGHT_COUNT), SHOWN);
  }
}

/** The fewest draws that reach a bit of a block, or -1. */
export function firstDraws(block: i32, bit: i32): i32 {
  if (foundAt(block) == 0 || !has(reachedIn(block), bit)) return -1;
  let draws = foundAt(block) - 1;
  while (!has(historyOf(block, draws), bit)) draws++;
  return draws;
}
