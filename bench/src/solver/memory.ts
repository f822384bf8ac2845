import { SetupError } from './setup-error';

/** Growth in bytes since a meter was started. */
interface MemoryGrowth {
  /** The highest sample of the whole process: garbage and compiled code count too. */
  readonly resident: number;
  /** Heap and typed arrays that a collection leaves, whether or not their pages were touched. */
  readonly retained: number;
}

export interface MemoryMeter {
  readonly sample: () => void;
  readonly growth: () => MemoryGrowth;
}

export function startMemoryMeter(): MemoryMeter {
  const retainedAtStart = retainedBytes();
  const residentAtStart = process.memoryUsage.rss();
  let peak = residentAtStart;
  return {
    sample: () => {
      peak = Math.max(peak, process.memoryUsage.rss());
    },
    growth: () => ({
      resident: peak - residentAtStart,
      retained: retainedBytes() - retainedAtStart,
    }),
  };
}

function retainedBytes(): number {
  if (!globalThis.gc) throw new SetupError('Run node with --expose-gc.');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
