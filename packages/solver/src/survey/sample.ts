import { type Deal, randomDeal } from '@under-par/engine';

import { pysolDeal } from '../pysol';
import { seededRandom } from '../seeded-random';

/** Which deals a survey takes: seeded shuffles, or PySolFC's deals from a first number on. */
export type Sample = { readonly count: number } & (
  { readonly seed: number } | { readonly firstPysol: bigint }
);

/**
 * A sample comes in batches that do not depend on each other, so that any number of threads gives
 * the same result. Each batch of shuffles has its own source, so published results depend on this.
 */
const BATCH_SIZE = 500;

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
