import { LEVELS, startPosition } from '@under-par/engine';
import { numberedDeal, seededRandom, solve } from '@under-par/solver';
import { reviewLine } from '@under-par/solver/review';

import { percentile, round } from '../figures';
import { casual, linesFrom, type Player, strong } from './players';

const DEALS_FOR_LEVEL = 40;
const REPEATS = 5;
const TARGET = 10;

/** The exact review of a whole line, as a multiple of one solve of its deal. */
export function measureLines(): boolean {
  const random = seededRandom([1]);
  const players: Record<string, Player | undefined> = {
    perfect: undefined,
    strong: strong(random),
    casual: casual(random),
    'any legal move': (moves) => moves[random(Math.max(1, moves.length))],
    // The columns stay full, and almost every move costs.
    'draws first': (moves) => moves.at(-1),
  };
  const deals = LEVELS.flatMap((level) =>
    Array.from({ length: DEALS_FOR_LEVEL }, (_, index) => numberedDeal(level, index + 1)),
  );

  const rows = Object.entries(players).map(([name, player]) => {
    const timings = deals.map(({ rules, deal, line: perfect }) => {
      const start = startPosition(rules, deal);
      const line = player ? linesFrom(start)(player) : perfect;
      return { solve: fastest(() => solve(start)), review: fastest(() => reviewLine(start, line)) };
    });
    const mean = (work: 'solve' | 'review'): number =>
      timings.reduce((sum, timing) => sum + timing[work], 0) / timings.length;
    const ratios = timings.map((timing) => timing.review / timing.solve);
    return {
      line: name,
      'solve, ms': round(mean('solve'), 2),
      'review, ms': round(mean('review'), 2),
      ratio: round(mean('review') / mean('solve')),
      'lines over target': ratios.filter((ratio) => ratio > TARGET).length,
      'p95 of lines': round(percentile(ratios, 95)),
      'worst line': round(Math.max(...ratios)),
    };
  });
  console.log(`The exact review of a line, over ${deals.length} deals. Target: ${TARGET} solves`);
  console.table(rows);
  return rows.every((row) => row.ratio <= TARGET);
}

/** CPU time in ms. The least of a few runs leaves out compilation and garbage collection. */
function fastest(work: () => unknown): number {
  let least = Infinity;
  for (let run = 0; run < REPEATS; run++) {
    const began = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(began);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}
