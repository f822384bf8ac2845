// What the two surveys' reports share.
import type { Sample } from '@under-par/solver';

export const count = (number: number): string => number.toLocaleString('en');

/** The fields that name a sample in JSON. */
export function sourceOf(sample: Sample): { seed: number } | { pysol: string } {
  return 'seed' in sample ? { seed: sample.seed } : { pysol: pysolRange(sample) };
}

export function describeSample(sample: Sample): string {
  return 'seed' in sample
    ? `${count(sample.count)} ${sample.count === 1 ? 'shuffle' : 'shuffles'} of seed ${sample.seed}`
    : `PySolFC deals ${pysolRange(sample)}`;
}

function pysolRange(sample: { firstPysol: bigint; count: number }): string {
  return `${sample.firstPysol}-${sample.firstPysol + BigInt(sample.count - 1)}`;
}

export function lines(rows: readonly string[]): string {
  return rows.map((row) => `${row}\n`).join('');
}
