// The sweep in AssemblyScript, on 216 height vectors at a time. docs/solver.md explains it, and
// src/sweep/kernel-sweep.ts calls it. Heights come and go as three bits for each column.
import { blockInTier, clearBlocks, enlist, firstDraws, reachedIn, tierSize } from './blocks';
import { sweepDraw } from './draw';
import { COLUMN_COUNT, dealtHeight, HEIGHT_COUNT } from './layout';
import { holding, prepareMasks } from './masks';
import { add, bitOf, has, overlap } from './sets';
import { assignSlots, columnIn, INNER_COUNT } from './slots';

export { ACCEPTS, COLUMNS, TOPS } from './layout';

const HEIGHT_BITS = 3;
const MOST_INNER_CARDS = INNER_COUNT * (HEIGHT_COUNT - 1);

let highestTier = 0;

/**
 * Sweeps until it has made `mostDraws` draws or got down to `mostCards` cards. Gives the heights
 * with the fewest cards; among those, with the fewest draws; and among those, the lowest.
 */
export function sweep(mostDraws: i32, mostCards: i32): i32 {
  assignSlots(mostDraws);
  prepareMasks();
  let start = 0;
  highestTier = 0;
  for (let slot = 0; slot < COLUMN_COUNT; slot++) {
    start |= inSlot(slot, dealtHeight(columnIn(slot)));
    if (slot >= INNER_COUNT) highestTier += dealtHeight(columnIn(slot));
  }
  clearBlocks();
  enlist(blockOf(start), highestTier, 0);
  add(reachedIn(blockOf(start)), innerBitOf(start));

  let draws = 0;
  do sweepDraw(draws, highestTier);
  while (++draws <= mostDraws && fewestCards(mostCards + 1) > mostCards);
  return firstWith(fewestCards(i32.MAX_VALUE));
}

/** The fewest draws that took the last sweep to some heights, or -1. None may be above its start. */
export function drawsTo(heights: i32): i32 {
  return firstDraws(blockOf(heights), innerBitOf(heights));
}

/** The fewest cards of all that has been reached, or `limit` if that is lower. */
function fewestCards(limit: i32): i32 {
  let fewest = limit;
  for (let tier = 0; tier < fewest && tier <= highestTier; tier++) {
    for (let index = 0; index < tierSize(tier); index++) {
      const reached = reachedIn(blockInTier(tier, index));
      for (let inner = 0; tier + inner < fewest && inner <= MOST_INNER_CARDS; inner++) {
        if (overlap(reached, holding(inner))) fewest = tier + inner;
      }
    }
  }
  return fewest;
}

/** Of the heights reached with this many cards, the lowest of those that took the fewest draws. */
function firstWith(cards: i32): i32 {
  const DRAWS_SHIFT = COLUMN_COUNT * HEIGHT_BITS;
  let first = i32.MAX_VALUE;
  for (let tier = max(cards - MOST_INNER_CARDS, 0); tier <= min(cards, highestTier); tier++) {
    for (let index = 0; index < tierSize(tier); index++) {
      const block = blockInTier(tier, index);
      const reached = reachedIn(block);
      if (!overlap(reached, holding(cards - tier))) continue;
      for (let a = 0; a < HEIGHT_COUNT; a++) {
        for (let b = 0; b < HEIGHT_COUNT; b++) {
          const c = cards - tier - a - b;
          if (c < 0 || c >= HEIGHT_COUNT || !has(reached, bitOf(a, b, c))) continue;
          const heights = outerHeights(block) | inSlot(0, a) | inSlot(1, b) | inSlot(2, c);
          first = min(first, (drawsTo(heights) << DRAWS_SHIFT) | heights);
        }
      }
    }
  }
  return first & ((1 << DRAWS_SHIFT) - 1);
}

function inSlot(slot: i32, height: i32): i32 {
  return height << (columnIn(slot) * HEIGHT_BITS);
}

function heightIn(heights: i32, slot: i32): i32 {
  return (heights >> (columnIn(slot) * HEIGHT_BITS)) & ((1 << HEIGHT_BITS) - 1);
}

function innerBitOf(heights: i32): i32 {
  return bitOf(heightIn(heights, 0), heightIn(heights, 1), heightIn(heights, 2));
}

function blockOf(heights: i32): i32 {
  let block = 0;
  for (let slot = COLUMN_COUNT - 1; slot >= INNER_COUNT; slot--) {
    block = block * HEIGHT_COUNT + heightIn(heights, slot);
  }
  return block;
}

function outerHeights(block: i32): i32 {
  let heights = 0;
  for (let slot = INNER_COUNT, rest = block; slot < COLUMN_COUNT; slot++, rest /= HEIGHT_COUNT) {
    heights |= inSlot(slot, rest % HEIGHT_COUNT);
  }
  return heights;
}
