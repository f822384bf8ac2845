import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The paths of those of these programs that are on the PATH, in the order given.
 * @param {string[]} names
 */
export function onPath(names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(existsSync);
}

/**
 * Installs packages with apt, and says whether it could.
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  console.error(`Installing ${packages.join(' ')}…`);
  const script = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`;
  // With -n, sudo fails at once where it would ask for a password.
  const [program, ...args] =
    process.getuid?.() === 0 ? ['sh', '-c', script] : ['sudo', '-n', 'sh', '-c', script];
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}
