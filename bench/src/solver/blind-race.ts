// Solves one deal with each backend. It takes a position and the backends as JSON, and prints runs.
import { type Position, unwrap } from '@under-par/engine';
import type { Backend } from '@under-par/solver';
import { solveBlindInSteps } from '@under-par/solver/blind';

export interface Run {
  readonly expected: number;
  readonly seconds: number;
}

/** The backends take turns at a twentieth of the work, so that a change in load hits both. */
function race(start: Position, backends: readonly Backend[]): Run[] {
  const runners = backends.map((each) => ({
    task: solveBlindInSteps(start, 0, { backend: each, budget: { bytes: Infinity } }),
    run: { expected: NaN, seconds: 0 },
  }));
  for (let goal = 0.05; runners.some(({ run }) => isNaN(run.expected)); goal += 0.05) {
    for (const { task, run } of runners.filter((runner) => isNaN(runner.run.expected))) {
      const before = process.cpuUsage();
      let step = task.next();
      while (!step.done && step.value < goal) step = task.next();
      const { user, system } = process.cpuUsage(before);
      run.seconds += (user + system) / 1e6;
      if (step.done) run.expected = unwrap(step.value).expected;
    }
  }
  return runners.map(({ run }) => run);
}

const input = JSON.parse(process.argv[2] ?? '') as Parameters<typeof race>;
console.log(JSON.stringify(race(...input)));
