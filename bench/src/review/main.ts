// Measures the review. docs/performance/review.md has the method of each part.
import { cpus } from 'node:os';

import { measureCoaching } from './coaching';
import { measureForks } from './forks';
import { measureLines } from './lines';
import { measureScrubbing } from './scrubbing';
import { measureWaiting } from './waiting';

/** Each says whether its target was met. */
const PARTS: Record<string, () => boolean | Promise<boolean>> = {
  lines: measureLines,
  coaching: measureCoaching,
  waiting: measureWaiting,
  scrubbing: measureScrubbing,
  forks: measureForks,
};

const asked = process.argv.slice(2).filter((word) => word !== '--');
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part called ${unknown}. The parts: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

console.log(`${cpus().length} × ${String(cpus()[0]?.model)}, Node ${process.versions.node}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  if (!(await measure())) {
    console.error(`${name}: the target was missed`);
    process.exitCode = 1;
  }
}
