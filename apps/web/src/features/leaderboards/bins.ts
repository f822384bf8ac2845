import type { Histogram } from '@under-par/protocol';

interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const FEWEST_BINS = 11;
const MOST_BINS = 36;

/** Bars of equal width from the lowest score to the highest, gaps included. */
export function toBins(bars: Histogram['bars']): Bin[] {
  if (bars.length === 0) return [];
  const scores = bars.map(({ score }) => score);
  const lowest = Math.min(...scores);
  const span = Math.max(FEWEST_BINS, Math.max(...scores) - lowest + 1);
  const width = Math.ceil(span / MOST_BINS);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = lowest + index * width;
    const to = from + width - 1;
    const within = bars.filter(({ score }) => score >= from && score <= to);
    return { from, to, count: within.reduce((sum, { count }) => sum + count, 0) };
  });
}
