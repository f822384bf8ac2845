import { cpus } from 'node:os';

import { type Deal, RULES, type Rules, startPosition } from '@under-par/engine';
import { pysolDeal, solve } from '@under-par/solver';

import type { Measurement } from './measurement';
import { type MemoryMeter, startMemoryMeter } from './memory';
import { measurePeer, peerVersion } from './peer';
import { readSettings } from './settings';
import { SetupError } from './setup-error';

const TARGET_RATIO: Readonly<Record<Rules, number>> = { wrap: 6, classic: 15, 'dead-king': 15 };
const TARGET_MEGABYTES = 16;

/** There is no warm-up: compiling the solver and allocating its tables count against it. */
function measureOurs(rules: Rules, deals: readonly Deal[], memory: MemoryMeter): Measurement {
  const before = process.cpuUsage();
  const verdicts = deals.map((deal) => {
    const { winnable } = solve(startPosition(rules, deal));
    memory.sample();
    return winnable;
  });
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000, verdicts };
}

function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(10) + cells.map((cell) => cell.padStart(11)).join(''));
}

/** Prints one rule set's row, and gives what is wrong with it. */
function compare(rules: Rules, ours: Measurement, peer: Measurement): string[] {
  const count = ours.verdicts.length;
  const ratio = peer.cpuMs / ours.cpuMs;
  const disputed = ours.verdicts.flatMap((won, index) =>
    won === peer.verdicts[index] ? [] : [index + 1],
  );
  printRow(
    rules,
    `${(peer.cpuMs / count).toFixed(1)} ms`,
    `${(ours.cpuMs / count).toFixed(2)} ms`,
    `${ratio.toFixed(1)}x`,
    `${TARGET_RATIO[rules]}x`,
    `${ours.verdicts.filter(Boolean).length}`,
    `${count - disputed.length}/${count}`,
  );
  const failures: string[] = [];
  if (disputed.length > 0) failures.push(`${rules}: verdicts differ on ${disputed.join(', ')}`);
  if (ratio < TARGET_RATIO[rules]) failures.push(`${rules}: slower than the target`);
  return failures;
}

/** Runs both solvers, prints the figures, and gives the checks that failed. */
function benchmark(): string[] {
  const { binary, dealCount } = readSettings(process.env);
  console.log(`Peer: ${peerVersion(binary)}`);
  console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}`);
  console.log(`CPU time a deal, over PySolFC deals 1-${dealCount}\n`);
  const deals = Array.from({ length: dealCount }, (_, index) => pysolDeal(BigInt(index + 1)));

  const memory = startMemoryMeter();
  const ourRuns = RULES.map((rules) => ({ rules, ours: measureOurs(rules, deals, memory) }));
  const growth = memory.growth();

  printRow('rules', 'peer', 'ours', 'ratio', 'target', 'winnable', 'agreed');
  const failures = ourRuns.flatMap(({ rules, ours }) =>
    compare(rules, ours, measurePeer(binary, rules, deals)),
  );

  const resident = growth.resident / 1e6;
  const retained = growth.retained / 1e6;
  console.log(
    `\nOur working memory: ${retained.toFixed(1)} MB retained, ` +
      `${resident.toFixed(1)} MB of peak resident growth (target: under ${TARGET_MEGABYTES} MB)`,
  );
  if (Math.max(resident, retained) >= TARGET_MEGABYTES) failures.push('memory: over the target');
  return failures;
}

try {
  for (const failure of benchmark()) {
    console.error(`FAILED ${failure}`);
    process.exitCode = 1;
  }
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
