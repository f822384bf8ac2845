// Brings a clone to the point where it runs. Each step is skipped while its inputs are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { pnpm, ROOT } from './run.mjs';

export const COMMAND = join(ROOT, 'apps/cli/dist/under-par.js');

const MODULES = join(ROOT, 'node_modules');
const NOT_SOURCE = /^(node_modules|dist|generated|next-env\.d\.ts|sw\.js|\..*|.*\.test\.ts)$/;

/** Progress goes to standard error, because `npm pack` is read from standard output. */
const QUIET = /** @type {import('./run.mjs').Options} */ ({ stdio: ['ignore', 2, 2] });

export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Under Par needs Node 20.19 or later, and this is ${process.version}.`);
    process.exit(2);
  }
  // A plain `npm install` lays node_modules out in a way that pnpm cannot use.
  if (existsSync(join(MODULES, '.package-lock.json'))) rmSync(MODULES, { recursive: true });
  step('install', ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], [], () => {
    console.error('Installing dependencies…');
    pnpm(['install', '--frozen-lockfile'], QUIET);
  });
}

export function build() {
  install();
  const settings = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'turbo.jsonc'];
  const outputs = [COMMAND, join(ROOT, 'apps/server/src/platform/db/generated')];
  step('build', [...settings, ...sources('apps'), ...sources('packages')], outputs, () => {
    console.error('Building…');
    pnpm(['exec', 'turbo', 'run', 'build', '--output-logs=errors-only'], QUIET);
  });
}

/**
 * Does some work, unless it has been done for these inputs and its outputs are still there.
 * @param {string} name
 * @param {string[]} inputs
 * @param {string[]} outputs
 * @param {() => void} work
 */
function step(name, inputs, outputs, work) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const path of inputs) hash.update(path).update(readFileSync(join(ROOT, path)));
  const digest = hash.digest('hex');
  const stamp = join(MODULES, `.under-par-${name}`);
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sources(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sources(path) : [path];
    })
    .sort();
}
