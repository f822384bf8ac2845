// Racers on real sockets against the production build. docs/performance/load.md has the method.
import { parseArgs } from 'node:util';

import { leak } from './leak';
import { bare, boardgame, embedded, goal, nodes } from './steady';

const PARTS = new Map(Object.entries({ goal, bare, boardgame, nodes, embedded, leak }));
const USAGE = `Usage: npm run bench:load -- [--seconds N] [${[...PARTS.keys()].join(' | ')}]...`;

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : [...PARTS.keys()];
const seconds = values.seconds === undefined ? undefined : Number(values.seconds);
if (names.some((name) => !PARTS.has(name)) || (seconds !== undefined && !(seconds >= 1))) {
  console.error(USAGE);
  process.exit(2);
}
if (process.platform !== 'linux') {
  console.error('This reads CPU time and memory from /proc, so it needs Linux.');
  process.exit(2);
}

for (const name of names) await PARTS.get(name)?.(seconds);
