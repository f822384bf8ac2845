// The blind solver's work. It runs in a worker, so everything here is plain data.
import type { Deal, Position } from '@under-par/engine';
import type { Cost } from '@under-par/solver/blind';
import {
  adviseRun,
  coach,
  type Coaching,
  type Judgement,
  type RunAdvice,
} from '@under-par/solver/coach';

export interface Line {
  readonly position: Position<Deal>;
  readonly line: string;
  /** For each move, how many stock cards had been seen. */
  readonly seen: readonly number[];
}

/** What a task says while it works. */
export interface Progress {
  readonly percent?: number;
  /** The exact verdicts of a line's last moves. */
  readonly late?: readonly Judgement[];
}

export type Report = (progress: Progress) => void;

const tasks = {
  line: ({ position, line, seen, budget }: Line & { budget: Cost }, report: Report): Coaching =>
    coach(position, line, {
      seen,
      budget,
      onProgress: inPercent(report),
      onExact: (late) => report({ late }),
    }),

  run: ({ position, budget }: { position: Position; budget: Cost }, report: Report): RunAdvice =>
    adviseRun(position, { budget, onProgress: inPercent(report) }),
};

export type Tasks = typeof tasks;

/** Runs a task on the calling thread. */
export function runTask(task: keyof Tasks, input: unknown, report: Report): unknown {
  return tasks[task](input as never, report);
}

function inPercent(report: Report): (share: number) => void {
  let last = 0;
  return (share) => {
    const percent = Math.floor(100 * share);
    if (percent > last) report({ percent: (last = percent) });
  };
}
