// Measures a full room beside a room of two, and the server's heap as rooms come and go.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

import { measureHeap } from './heap';
import { measureLatency } from './latency';

const PARTS = { latency: measureLatency, heap: measureHeap };

function readOptions(): { parts: string[]; rounds: number } {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: 'string', default: '4' } },
  });
  const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown !== undefined) throw new Error(`There is no part called ${unknown}`);
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error('--rounds takes a whole number from 1');
  const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
  return { parts, rounds: Number(values.rounds) };
}

let options: ReturnType<typeof readOptions>;
try {
  options = readOptions();
} catch (error) {
  console.error((error as Error).message);
  console.error('Usage: npm run bench:rooms -- [latency | heap] [--rounds N]');
  process.exit(2);
}

const database = process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'the embedded database';
console.log(`${cpus().length} × ${String(cpus()[0]?.model)}, on ${database}`);
for (const [part, measure] of Object.entries(PARTS)) {
  if (options.parts.includes(part)) await measure(options.rounds);
}
