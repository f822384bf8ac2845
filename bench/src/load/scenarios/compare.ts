// Runs a scenario on the first release and on today's code, and prints their figures side by side.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { npm } from '@under-par/e2e/npm';
import { RELEASE, TODAY } from '@under-par/e2e/simulated';

import { median, rowPrinter } from '../../figures';
import { embeddedSite, postgresSite } from '../site';
import { type Options, Run } from './run';

const RELEASE_COMMIT = '0d402b5';
const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

export const SIDES = ['release', 'today'] as const;
type Side = (typeof SIDES)[number];

/** By name, with its unit. */
export type Figures = Record<string, number>;

export interface Scenario {
  readonly title: string;
  readonly defaults: Options;
  /** What `--short` changes. */
  readonly short: Partial<Options>;
  /** The first release has nothing like it, so it runs on today's code alone. */
  readonly isNew?: true;
  readonly database?: 'embedded';
  /** It fills an empty site by itself, and all its players come from one address. */
  readonly seeded?: true;
  /** PostgreSQL's, beyond its defaults. */
  readonly settings?: Readonly<Record<string, string>>;
  measure(run: Run): Promise<Figures>;
}

/** Each visitor has an address of their own, so the limits are the ones that a real site has. */
const REAL_LIMITS = { RATE_LIMIT_SCALE: '1', TRUSTED_PROXIES: '127.0.0.1' };

/** The sides take turns, each time on a new site, so that a change in the machine affects both. */
export async function compare(
  scenario: Scenario,
  asked: readonly Side[],
  options: Options,
): Promise<void> {
  const sides = scenario.isNew ? (['today'] as const) : asked;
  const builds = {
    release: {
      version: RELEASE,
      command: sides.some((side) => side === 'release') ? buildRelease() : undefined,
    },
    today: { version: TODAY, command: undefined },
  };
  const runs: Record<Side, Figures[]> = { release: [], today: [] };
  for (let turn = 1; turn <= options.runs; turn++) {
    for (const side of sides) {
      console.error(`Run ${turn} of ${options.runs}: ${side}`);
      const { version, command } = builds[side];
      const common = { command, variables: scenario.seeded ? {} : REAL_LIMITS };
      const site = await (scenario.database === 'embedded'
        ? embeddedSite(common)
        : postgresSite(1, { ...common, settings: scenario.settings ?? {} }));
      const run = new Run(site, version, options);
      try {
        if (!scenario.seeded) await run.warmUp();
        runs[side].push(await scenario.measure(run));
      } finally {
        run.closeBrowsers();
        await site.remove();
      }
    }
  }
  console.log(`\n${scenario.title}\nMedians, with ${JSON.stringify(options)}`);
  print(runs);
}

function print(runs: Record<Side, Figures[]>): void {
  const names = [...new Set([...runs.today, ...runs.release].flatMap((run) => Object.keys(run)))];
  const printRow = rowPrinter(Math.max(...names.map(({ length }) => length)), 11);
  const cell = (value: number): string =>
    Number.isFinite(value)
      ? value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2)
      : '-';
  printRow('', ...SIDES, 'ratio');
  for (const name of names) {
    const of = (side: Side): number => median(runs[side].flatMap((run) => run[name] ?? []));
    printRow(name, ...[of('release'), of('today'), of('today') / of('release')].map(cell));
  }
}

/** Gives the release's command. It is built once, in the user's cache folder. */
function buildRelease(): string {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const folder = join(cache, 'under-par', RELEASE_COMMIT);
  if (!existsSync(folder)) {
    const partial = `${folder}.partial`;
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(partial, { recursive: true });
    const input = execFileSync('git', ['archive', RELEASE_COMMIT], {
      cwd: ROOT,
      maxBuffer: Infinity,
    });
    execFileSync('tar', ['-x'], { cwd: partial, input });
    renameSync(partial, folder);
  }
  npm(folder, '--silent', 'run', 'build');
  return join(folder, 'apps/cli/dist/under-par.js');
}
