import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const PNPM = String(/"(pnpm@[\d.]+)"/.exec(readFileSync(join(ROOT, 'package.json'), 'utf8'))?.[1]);

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * The environment for the tools that we start.
 * @returns {NodeJS.ProcessEnv}
 */
export function toolEnvironment() {
  // Under `npm install --global`, these would make the tools install globally too.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix)$/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    NEXT_TELEMETRY_DISABLED: '1',
    TURBO_TELEMETRY_DISABLED: '1',
    CHECKPOINT_DISABLE: '1',
    UNDER_PAR_SETUP: '1',
  };
}

/**
 * Runs a program in the repository's root. If it fails, so does this script.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    env: toolEnvironment(),
    stdio: 'inherit',
    // On Windows, npm and npx are batch files.
    shell: process.platform === 'win32' && /^np[mx]$/.test(program),
    ...options,
  });
  if (status === 0) return;
  console.error(`Failed: ${[program, ...args].join(' ')}${error ? ` (${error.message})` : ''}`);
  process.exit(status ?? 1);
}

/**
 * Runs the pinned pnpm, which nobody has to install.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function pnpm(args, options) {
  run('npx', ['--yes', '--prefer-offline', PNPM, ...args], options);
}

/**
 * Sends this process SIGTERM when its parent has gone. npm passes a signal only to the shell
 * between us, and some shells then die without passing it on.
 */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
