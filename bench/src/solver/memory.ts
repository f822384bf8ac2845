import { randomDeal, RULES, startPosition } from '@under-par/engine';
import { seededRandom, solve } from '@under-par/solver';

import { rowPrinter } from '../figures';
import { SetupError } from './settings';

const CHECKPOINTS = [1000, 10_000, 50_000, 100_000];
const TARGET_MEGABYTES = 16;
/** A leak of ten bytes a deal would exceed this. */
const FLAT_MEGABYTES = 0.9;

const printRow = rowPrinter(11, 16);

/** Prints how memory grows from before the first solve, and gives the checks that failed. */
export function benchmarkMemory(): string[] {
  console.log('Growth of memory over seeded shuffles');
  printRow('deals', 'retained', 'resident');
  const start = megabytes();
  const random = seededRandom([1]);
  let solved = 0;
  const growth = CHECKPOINTS.map((checkpoint) => {
    for (; solved < checkpoint; solved++) {
      solve(startPosition(RULES[solved % RULES.length] ?? 'classic', randomDeal(random)));
    }
    const now = megabytes();
    const [retained, resident] = [now.retained - start.retained, now.resident - start.resident];
    printRow(String(solved), `${retained.toFixed(1)} MB`, `${resident.toFixed(1)} MB`);
    return { retained, resident };
  });

  const failures: string[] = [];
  if (growth.some(({ retained, resident }) => Math.max(retained, resident) >= TARGET_MEGABYTES)) {
    failures.push(`memory: over ${TARGET_MEGABYTES} MB`);
  }
  const retained = growth.map((sample) => sample.retained);
  if (Math.max(...retained) - Math.min(...retained) > FLAT_MEGABYTES)
    failures.push('memory: not flat');
  return failures;
}

/**
 * Retained is what a collection leaves on the heap and outside it, with all the kernel's memory.
 * Resident is the whole process, where compiled code and the room for garbage count too.
 */
function megabytes(): { retained: number; resident: number } {
  if (!globalThis.gc) throw new SetupError('Run node with --expose-gc.');
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { retained: (heapUsed + external) / 1e6, resident: rss / 1e6 };
}
