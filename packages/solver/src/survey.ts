import { type Deal, PAR, randomDeal, type Rules, startPosition } from '@under-par/engine';

import { pysolDeal } from './pysol';
import { seededRandom } from './seeded-random';
import { perfectScore } from './solution';

/** Which deals a survey takes: seeded shuffles, or PySolFC's deals from a first number on. */
export type Sample = { readonly count: number } & (
  { readonly seed: number } | { readonly firstPysol: bigint }
);

/**
 * Batches are independent, so any number of threads gives the same result. Each batch has its own
 * seed, so changing this size would change the published results.
 */
export const BATCH_SIZE = 500;

export function batchCount(sample: Sample): number {
  return Math.ceil(sample.count / BATCH_SIZE);
}

/** The deals of one batch, counted from 0. */
export function* dealsOf(sample: Sample, batch: number): Generator<Deal> {
  const start = batch * BATCH_SIZE;
  const end = Math.min(start + BATCH_SIZE, sample.count);
  if ('seed' in sample) {
    const random = seededRandom([sample.seed, batch]);
    for (let index = start; index < end; index++) yield randomDeal(random);
  } else {
    for (let index = start; index < end; index++)
      yield pysolDeal(sample.firstPysol + BigInt(index));
  }
}

/** How many deals have each perfect score. */
export type Tally = Map<number, number>;

export interface Survey {
  readonly deals: number;
  readonly winnable: number;
  /** From 0 to 1, as are the next two. */
  readonly share: number;
  readonly standardError: number;
  /** Wilson's 95% confidence interval for the share. */
  readonly interval: readonly [low: number, high: number];
  readonly meanPerfect: number;
  /** Every score from the lowest that was met to the highest. */
  readonly histogram: readonly { readonly perfect: number; readonly deals: number }[];
}

/** The normal quantile that leaves 2.5% on each side. */
export const Z = 1.959963984540054;

/** Solves one batch of a sample. */
export function tallyBatch(rules: Rules, sample: Sample, batch: number): Tally {
  const counts: Tally = new Map();
  for (const deal of dealsOf(sample, batch)) {
    const perfect = perfectScore(startPosition(rules, deal));
    counts.set(perfect, (counts.get(perfect) ?? 0) + 1);
  }
  return counts;
}

export function addTally(total: Tally, part: Tally): void {
  for (const [perfect, deals] of part) total.set(perfect, (total.get(perfect) ?? 0) + deals);
}

export function dealsIn(counts: Tally): number {
  return sum(counts, () => 1);
}

/** The survey's figures, from counts that must not be empty. */
export function summarise(counts: Tally): Survey {
  const deals = dealsIn(counts);
  if (deals === 0) throw new RangeError('A survey needs at least one deal');
  const winnable = sum(counts, (perfect) => (perfect <= PAR ? 1 : 0));
  const share = winnable / deals;
  const lowest = Math.min(...counts.keys());
  return {
    deals,
    winnable,
    share,
    standardError: Math.sqrt((share * (1 - share)) / deals),
    interval: wilsonInterval(winnable, deals),
    meanPerfect: sum(counts, (perfect) => perfect) / deals,
    histogram: Array.from({ length: Math.max(...counts.keys()) - lowest + 1 }, (_, index) => ({
      perfect: lowest + index,
      deals: counts.get(lowest + index) ?? 0,
    })),
  };
}

function sum(counts: Tally, weight: (perfect: number) => number): number {
  return [...counts].reduce((total, [perfect, deals]) => total + weight(perfect) * deals, 0);
}

/** Wilson's 95% confidence interval for a share. */
export function wilsonInterval(hits: number, trials: number): [low: number, high: number] {
  return [wilsonLow(hits, trials), 1 - wilsonLow(trials - hits, trials)];
}

function wilsonLow(hits: number, trials: number): number {
  if (hits === 0) return 0;
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4);
  return (hits + Z ** 2 / 2 - spread) / (trials + Z ** 2);
}
