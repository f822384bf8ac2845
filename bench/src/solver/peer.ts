import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { type Deal, makeBoard, type Rules } from '@under-par/engine';

import type { Measurement } from './measurement';
import { SetupError } from './setup-error';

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
