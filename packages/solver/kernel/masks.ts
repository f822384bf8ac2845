// Sets that say where a card can be played. The last card played from a slot is the one that lay
// just above its present height, so the heights and that slot are enough to know the pile's rank.
import { HEIGHT_COUNT, NO_RANK, RANK_COUNT, ranksFit } from './layout';
import { add, bitOf, even, merge, odd, SET_SIZE } from './sets';
import { INNER_COUNT, rankAt } from './slots';

/** A row is a set for each inner slot, at these offsets. */
export const A: usize = 0;
export const B: usize = SET_SIZE;
export const C: usize = 2 * SET_SIZE;
export const ROW_SIZE = INNER_COUNT * SET_SIZE;

const ENTRY_SIZE = ROW_SIZE + RANK_COUNT * 16;

const SLABS = memory.data(HEIGHT_COUNT * ROW_SIZE, 64);
const ENTRIES = memory.data(RANK_COUNT * ENTRY_SIZE, 64);
const EXITS = memory.data(RANK_COUNT * ROW_SIZE, 64);
const LINKS = memory.data(INNER_COUNT * ROW_SIZE, 64);
const TOTALS = memory.data(INNER_COUNT * HEIGHT_COUNT * SET_SIZE, 64);

for (let a = 0; a < HEIGHT_COUNT; a++) {
  for (let b = 0; b < HEIGHT_COUNT; b++) {
    for (let c = 0; c < HEIGHT_COUNT; c++) {
      const bit = bitOf(a, b, c);
      add(slabs(a) + A, bit);
      add(slabs(b) + B, bit);
      add(slabs(c) + C, bit);
      add(holding(a + b + c), bit);
    }
  }
}

/** The set where the inner slots hold this many cards between them. */
export function holding(cards: i32): usize {
  return TOTALS + cards * SET_SIZE;
}

/** A row: where each slot's card can be played on this rank. After it come the `outerCard` vectors. */
export function entries(top: i32): usize {
  return ENTRIES + top * ENTRY_SIZE;
}

/** An offset in `entries`: a vector of ones if this rank can be played, of zeros if not. */
export function outerCard(rank: i32): usize {
  return ROW_SIZE + rank * 16;
}

/** A row: where this rank can be played on each slot's last card. */
export function exits(rank: i32): usize {
  return EXITS + rank * ROW_SIZE;
}

/** A row: where the card of the slot at this offset can be played on each slot's last card. */
export function links(slot: usize): usize {
  return LINKS + slot * INNER_COUNT;
}

/** A row: where each slot is this high. */
function slabs(height: i32): usize {
  return SLABS + height * ROW_SIZE;
}

export function prepareMasks(): void {
  for (let top = 0; top < RANK_COUNT; top++) {
    memory.fill(entries(top), 0, ROW_SIZE);
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      v128.store(entries(top) + outerCard(rank), i32x4.splat(-(<i32>ranksFit(top, rank))));
    }
  }
  memory.fill(EXITS, 0, RANK_COUNT * ROW_SIZE);
  memory.fill(LINKS, 0, INNER_COUNT * ROW_SIZE);
  for (let slot = 0; slot < INNER_COUNT; slot++) markEntriesAndExits(slot);
  for (let slot = 0; slot < INNER_COUNT; slot++) markLinks(slot);
}

function markEntriesAndExits(slot: i32): void {
  const offset = slot * SET_SIZE;
  for (let height = 1; rankAt(slot, height) != NO_RANK; height++) {
    const card = rankAt(slot, height);
    const shown = slabs(height) + offset;
    const played = slabs(height - 1) + offset;
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      if (ranksFit(rank, card)) merge(entries(rank) + offset, even(shown), odd(shown));
      if (ranksFit(card, rank)) merge(exits(rank) + offset, even(played), odd(played));
    }
  }
}

function markLinks(slot: i32): void {
  const offset = slot * SET_SIZE;
  for (let height = 1; rankAt(slot, height) != NO_RANK; height++) {
    const shown = slabs(height) + offset;
    for (let last = A; last <= C; last += SET_SIZE) {
      const exit = exits(rankAt(slot, height)) + last;
      const evens = v128.and(even(exit), even(shown));
      merge(links(offset) + last, evens, v128.and(odd(exit), odd(shown)));
    }
  }
}
