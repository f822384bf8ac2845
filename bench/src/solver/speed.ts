import { type Rules, startPosition } from '@under-par/engine';
import { pysolDeal, solve, solveInTypeScript } from '@under-par/solver';

import { rowPrinter } from '../figures';
import { type Measurement, measurePeer } from './peer';
import type { Settings } from './settings';

const TARGET_RATIO: Readonly<Record<Rules, number>> = { wrap: 50, classic: 100, 'dead-king': 100 };

/** The solvers take turns at this many deals, so that a change in the machine's load hits all. */
const TURN = 100;

const printRow = rowPrinter(11, 16);

/** Prints the times, and gives the checks that failed. */
export function benchmarkSpeed(settings: Settings): string[] {
  console.log(`CPU time a deal, over PySolFC deals 1-${settings.dealCount}`);
  printRow('rules', 'peer', 'TypeScript', 'kernel', 'ratio', 'target', 'winnable');
  return settings.ruleSets.flatMap((rules) => compare(rules, settings));
}

/** There is no warm-up: compiling a solver and allocating its tables count against it. */
function compare(rules: Rules, { binary, dealCount }: Settings): string[] {
  const deals = Array.from({ length: dealCount }, (_, index) => pysolDeal(BigInt(index + 1)));
  const turns = Array.from({ length: Math.ceil(dealCount / TURN) }, (_, turn) => {
    const some = deals.slice(turn * TURN, (turn + 1) * TURN);
    return {
      kernel: measure(() => some.map((deal) => solve(startPosition(rules, deal)))),
      plain: measure(() => some.map((deal) => solveInTypeScript(startPosition(rules, deal)))),
      peer: measurePeer(binary, rules, some),
    };
  });
  const kernel = joined(turns.map((turn) => turn.kernel));
  const plain = joined(turns.map((turn) => turn.plain));
  const peer = joined(turns.map((turn) => turn.peer));

  const ratio = peer.cpuMs / kernel.cpuMs;
  printRow(
    rules,
    ...[peer, plain, kernel].map(({ cpuMs }) => `${(cpuMs / dealCount).toPrecision(3)} ms`),
    `${ratio.toFixed(0)}x`,
    `${TARGET_RATIO[rules]}x`,
    String(peer.answers.filter(Boolean).length),
  );
  const failures = kernel.answers.flatMap(({ winnable, perfect, line }, index) => {
    const other = plain.answers[index];
    const agreed =
      winnable === peer.answers[index] && perfect === other?.perfect && line === other.line;
    return agreed ? [] : [`${rules}: the solvers differ on deal ${index + 1}`];
  });
  if (ratio < TARGET_RATIO[rules]) failures.push(`${rules}: slower than the target`);
  return failures;
}

/** Times this process, with its compiler and collector threads. */
function measure<Answer>(work: () => Answer[]): Measurement<Answer> {
  const before = process.cpuUsage();
  const answers = work();
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000, answers };
}

function joined<Answer>(parts: readonly Measurement<Answer>[]): Measurement<Answer> {
  return {
    cpuMs: parts.reduce((sum, { cpuMs }) => sum + cpuMs, 0),
    answers: parts.flatMap(({ answers }) => answers),
  };
}
