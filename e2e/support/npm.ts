import { execFileSync } from 'node:child_process';

/** Runs npm as a user's shell would, with nothing inherited from the scripts that started us. */
export function npm(cwd: string, ...args: string[]) {
  const own = /^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|UNDER_PAR_|NODE_PATH$)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  execFileSync('npm', ['--loglevel=error', ...args], { cwd, env, stdio: 'inherit' });
}
