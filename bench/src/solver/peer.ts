// The solver that ours is compared with: black-hole-solver.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import {
  columnCards,
  type Deal,
  makeBoard,
  playLine,
  PLAYS,
  type Rules,
  startPosition,
  topCard,
  unwrap,
} from '@under-par/engine';
import { pysolDeal, solve } from '@under-par/solver';

import { type Settings, SetupError } from './settings';

/** What one solver made of a list of deals. */
export interface Measurement<Answer> {
  /** User and system time for them all. */
  readonly cpuMs: number;
  readonly answers: readonly Answer[];
}

const GAMES = 100;

const FLAGS: Readonly<Record<Rules, readonly string[]>> = {
  wrap: ['--wrap-ranks'],
  classic: ['--queens-on-kings'],
  'dead-king': [],
};

/** The first line of the peer's `--version`, which also shows that it runs. */
export function peerVersion(binary: string): string {
  const { error, stdout } = spawnSync(binary, ['--version'], { encoding: 'utf8' });
  if (error) throw new SetupError(`Cannot run ${binary}: ${error.message}`);
  const version = /^black-hole-solver version .*/.exec(stdout)?.[0];
  if (version === undefined) throw new SetupError(`${binary} is not black-hole-solver.`);
  return version;
}

/** One process takes all the deals and prints no moves, so the peer's time is its search. */
export function measurePeer(
  binary: string,
  rules: Rules,
  deals: readonly Deal[],
): Measurement<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'under-par-bench-'));
  try {
    const files = deals.map((deal, index) => {
      writeFileSync(join(folder, `${index}.board`), makeBoard(deal));
      return `${index}.board`;
    });
    const command = [binary, '--game', 'golf', ...FLAGS[rules], '--quiet', ...files];
    // Node cannot read a child's CPU time; the shell's `times` can.
    const { error, stdout, stderr } = spawnSync('sh', ['-c', '"$@"; times', 'sh', ...command], {
      cwd: folder,
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C' },
      maxBuffer: Infinity,
    });
    if (error) throw error;
    const verdicts = (stdout.match(/^(?:Solved|Unsolved)!$/gm) ?? []).map((v) => v === 'Solved!');
    if (verdicts.length !== deals.length) {
      throw new SetupError(
        `${binary} answered ${verdicts.length} of ${deals.length} deals. ` +
          `It must be multi-bhs-solver, which takes many files.\n${stderr}`,
      );
    }
    return { cpuMs: childCpuMs(stdout), answers: verdicts };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The last line of `times` is its children's user and system time: `0m12.34s 0m0.05s`. */
function childCpuMs(output: string): number {
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  if (times.length < 2) throw new SetupError('The shell did not report the time of the peer.');
  return times.reduce(
    (sum, [, minutes, seconds]) => sum + Number(minutes) * 60_000 + Number(seconds) * 1000,
    0,
  );
}

/** Has the peer read our text of games in progress, and gives the checks that failed. */
export function checkExports({ binary, ruleSets }: Settings): string[] {
  const failures = ruleSets.flatMap((rules) => {
    const games = Array.from({ length: GAMES }, (_, index) => gameInProgress(rules, index + 1));
    const { answers } = measurePeer(binary, rules, games);
    return games.flatMap((game, index) =>
      solve(startPosition(rules, game)).winnable === answers[index]
        ? []
        : [`${rules}: the peer differs on game in progress ${index + 1}`],
    );
  });
  const games = GAMES * ruleSets.length;
  console.log(`\nThe peer agrees on ${games - failures.length} of ${games} games in progress.\n`);
  return failures;
}

/** Part of the way along a perfect line. Some have no pile card, and some no stock. */
function gameInProgress(rules: Rules, number: number): Deal {
  const start = startPosition(rules, pysolDeal(BigInt(number)));
  const position = unwrap(playLine(start, solve(start).line.slice(0, -1 - (number % 30))));
  return {
    columns: PLAYS.map((column) => columnCards(position, column)),
    pile: number % 7 === 0 ? undefined : topCard(position),
    stock: number % 11 === 0 ? [] : position.deal.stock.slice(position.drawn),
  };
}
