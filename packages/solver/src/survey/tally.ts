import { PAR, type Rules, startPosition } from '@under-par/engine';

import { perfectScore } from '../solution';
import { dealsOf, type Sample } from './sample';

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
const Z = 1.959963984540054;

/** Solves one batch of a sample. */
export function tallyBatch(rules: Rules, sample: Sample, batch: number): Tally {
  const tally: Tally = new Map();
  for (const deal of dealsOf(sample, batch)) {
    const perfect = perfectScore(startPosition(rules, deal));
    tally.set(perfect, (tally.get(perfect) ?? 0) + 1);
  }
  return tally;
}

export function addTally(total: Tally, part: Tally): void {
  for (const [perfect, deals] of part) total.set(perfect, (total.get(perfect) ?? 0) + deals);
}

export function dealsIn(tally: Tally): number {
  return sum(tally, () => 1);
}

/** The figures of a tally, which must not be empty. */
export function summarise(tally: Tally): Survey {
  const deals = dealsIn(tally);
  if (deals === 0) throw new RangeError('A survey needs at least one deal');
  const winnable = sum(tally, (perfect) => (perfect <= PAR ? 1 : 0));
  const share = winnable / deals;
  const lowest = Math.min(...tally.keys());
  return {
    deals,
    winnable,
    share,
    standardError: Math.sqrt((share * (1 - share)) / deals),
    interval: [wilsonLow(winnable, deals), 1 - wilsonLow(deals - winnable, deals)],
    meanPerfect: sum(tally, (perfect) => perfect) / deals,
    histogram: Array.from({ length: Math.max(...tally.keys()) - lowest + 1 }, (_, index) => ({
      perfect: lowest + index,
      deals: tally.get(lowest + index) ?? 0,
    })),
  };
}

function sum(tally: Tally, weight: (perfect: number) => number): number {
  return [...tally].reduce((total, [perfect, deals]) => total + weight(perfect) * deals, 0);
}

function wilsonLow(hits: number, trials: number): number {
  if (hits === 0) return 0;
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4);
  return (hits + Z ** 2 / 2 - spread) / (trials + Z ** 2);
}
