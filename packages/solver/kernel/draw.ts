// One draw: every run that starts on the new pile card, from all that has been reached.
//
// Plays only lower the heights, so the tiers are swept once each, from the top. The blocks of a
// tier do not depend on each other. Each stage takes them all in turn and hardly branches on what
// it finds, so the processor works on several at once: a list is always written to, and its end
// then moves by 0 or 1. The outer slots are written out, which makes their offsets constants.
import {
  blockBelow,
  blockInTier,
  enlist,
  foundAt,
  historyOf,
  indexInTier,
  reachedIn,
  shownRank,
  tierSize,
  WIDEST_TIER,
} from './blocks';
import { topAfter } from './layout';
import { A, B, C, entries, exits, outerCard, ROW_SIZE } from './masks';
import { afterInner, extend } from './runs';
import { even, lowerA, lowerC, lowerEvenB, merge, ODD, odd, SET_SIZE, union, write } from './sets';
import { OUTER_COUNT } from './slots';

/** A block's plays: its row of runs, then for each outer slot the set that it is played from. */
const PLAYS_SIZE = ROW_SIZE + OUTER_COUNT * SET_SIZE;
const PLAYS = memory.data(WIDEST_TIER * PLAYS_SIZE, 64);
/** The addresses of the rows whose runs may go further. */
const GROWING = memory.data(WIDEST_TIER * 4, 4);

/** An arrival is a set that an outer card's play took to the next tier, its block and that rank. */
const ARRIVAL_BLOCK = SET_SIZE;
const ARRIVAL_RANK = ARRIVAL_BLOCK + 4;
const ARRIVAL_SIZE = SET_SIZE + 16;
const ARRIVALS = memory.data((WIDEST_TIER * OUTER_COUNT + 1) * ARRIVAL_SIZE, 64);

export function sweepDraw(draws: i32, highestTier: i32): void {
  const top = topAfter(draws);
  let arrivalsEnd = ARRIVALS;
  for (let tier = highestTier; tier >= 0; tier--) {
    const size = tierSize(tier);
    for (let index = 0; index < size; index++) {
      const block = blockInTier(tier, index);
      playOn(top, reachedIn(block), block, playsAt(index), true);
      store<usize>(index * 4, playsAt(index), GROWING);
    }
    for (let arrival = ARRIVALS; arrival < arrivalsEnd; arrival += ARRIVAL_SIZE) {
      const block = load<i32>(arrival, ARRIVAL_BLOCK);
      playOn(load<i32>(arrival, ARRIVAL_RANK), arrival, block, playsAt(indexInTier(block)), false);
      merge(reachedIn(block), even(arrival), odd(arrival));
    }
    for (let growing = size; growing > 0;) growing = extendAll(growing);
    arrivalsEnd = ARRIVALS;
    for (let index = 0; index < size; index++) {
      const block = blockInTier(tier, index);
      const plays = playsAt(index);
      recordRuns(block, plays, draws);
      arrivalsEnd = depart(block, plays, 0, arrivalsEnd, tier, draws);
      arrivalsEnd = depart(block, plays, 1, arrivalsEnd, tier, draws);
      arrivalsEnd = depart(block, plays, 2, arrivalsEnd, tier, draws);
      arrivalsEnd = depart(block, plays, 3, arrivalsEnd, tier, draws);
    }
  }
}

function playsAt(index: i32): usize {
  return PLAYS + index * PLAYS_SIZE;
}

function outerPlays(plays: usize, outer: i32): usize {
  return plays + (ROW_SIZE + outer * SET_SIZE);
}

/** Plays every slot's card on a rank, from a set. A block's first call replaces its old plays. */
function playOn(top: i32, set: usize, block: i32, plays: usize, isFirst: bool): void {
  const evens = even(set);
  const odds = odd(set);
  const row = entries(top);
  const a0 = lowerA(v128.and(evens, even(row + A)));
  put(plays + A, a0, lowerA(v128.and(odds, odd(row + A))), isFirst);
  const b0 = v128.and(odds, odd(row + B));
  put(plays + B, b0, lowerEvenB(v128.and(evens, even(row + B))), isFirst);
  const c0 = lowerC(v128.and(evens, even(row + C)));
  put(plays + C, c0, lowerC(v128.and(odds, odd(row + C))), isFirst);
  putIf(row + outerCard(shownRank(block, 0)), outerPlays(plays, 0), evens, odds, isFirst);
  putIf(row + outerCard(shownRank(block, 1)), outerPlays(plays, 1), evens, odds, isFirst);
  putIf(row + outerCard(shownRank(block, 2)), outerPlays(plays, 2), evens, odds, isFirst);
  putIf(row + outerCard(shownRank(block, 3)), outerPlays(plays, 3), evens, odds, isFirst);
}

function put(set: usize, evens: v128, odds: v128, replace: bool): void {
  if (replace) write(set, evens, odds);
  else merge(set, evens, odds);
}

function putIf(allOrNone: usize, set: usize, evens: v128, odds: v128, replace: bool): void {
  const mask = v128.load(allOrNone);
  put(set, v128.and(evens, mask), v128.and(odds, mask), replace);
}

/** Extends each growing row once, keeps those that grew, and gives their number. */
function extendAll(growing: i32): i32 {
  let kept = 0;
  for (let index = 0; index < growing; index++) {
    const runs = load<usize>(index * 4, GROWING);
    store<usize>(kept * 4, runs, GROWING);
    kept += <i32>extend(runs);
  }
  return kept;
}

function recordRuns(block: i32, runs: usize, draws: i32): void {
  const reached = reachedIn(block);
  const evens = v128.or(even(reached), union(even(runs + A), even(runs + B), even(runs + C)));
  const odds = v128.or(odd(reached), union(odd(runs + A), odd(runs + B), odd(runs + C)));
  write(reached, evens, odds);
  write(historyOf(block, draws), evens, odds);
}

/** Takes an outer slot's plays, with those after runs, to the next tier. Gives the arrivals' end. */
function depart(block: i32, plays: usize, outer: i32, end: usize, tier: i32, draws: i32): usize {
  const rank = shownRank(block, outer);
  const evens = v128.or(
    even(outerPlays(plays, outer)),
    afterInner(exits(rank), even(plays + A), even(plays + B), even(plays + C)),
  );
  const odds = v128.or(
    odd(outerPlays(plays, outer)),
    afterInner(exits(rank) + ODD, odd(plays + A), odd(plays + B), odd(plays + C)),
  );
  const below = blockBelow(block, outer);
  write(end, evens, odds);
  store<i32>(end, below, ARRIVAL_BLOCK);
  store<i32>(end, rank, ARRIVAL_RANK);
  const arrived = <i32>v128.any_true(v128.or(evens, odds));
  // One comparison that is seldom true, in place of two that are hard to predict.
  if (arrived > foundAt(below)) enlist(below, tier - 1, draws);
  return end + arrived * ARRIVAL_SIZE;
}
