import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { Daemon } from './daemon';
import { freePort } from './free-port';

const DEBIAN = '/usr/lib/postgresql';
const SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const;

export interface PostgresOptions {
  /** Where to create its data folder. */
  readonly parent?: string;
  readonly settings?: Readonly<Record<string, string>>;
}

/** A throwaway PostgreSQL on a loopback port. */
export class Postgres {
  private constructor(
    readonly url: string,
    private readonly folder: string,
    private readonly daemon: Daemon,
  ) {}

  static async start({ parent = tmpdir(), settings }: PostgresOptions = {}): Promise<Postgres> {
    const folder = await mkdtemp(join(parent, 'under-par-postgres-'));
    const options = {
      cwd: folder,
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
      ...postgresUser(),
    };
    if (options.uid !== undefined) await chown(folder, options.uid, -1);
    const init = ['-D', 'data', '-A', 'trust', '-U', 'postgres', '-E', 'UTF8', '--no-sync'];
    await promisify(execFile)(program('initdb'), init, options);

    const port = await freePort();
    const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
    const flags = Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const command = [program('postgres'), '-D', 'data', ...flags] as const;
    const daemon = new Daemon(command, /ready to accept connections/, options);
    await daemon.start();
    return new Postgres(`postgresql://postgres@127.0.0.1:${port}/postgres`, folder, daemon);
  }

  get pid(): number {
    return this.daemon.pid;
  }

  /** Runs statements as the superuser, and gives what the last one found. */
  async sql(...statements: string[]): Promise<string> {
    const commands = statements.flatMap((statement) => ['-c', statement]);
    const args = ['-XAtq', '-v', 'ON_ERROR_STOP=1', ...commands, this.url];
    return (await promisify(execFile)(program('psql'), args)).stdout.trim();
  }

  /** Restarts it on the same port and data. */
  start(): Promise<void> {
    return this.daemon.start();
  }

  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode: keyof typeof SIGNALS = 'fast'): Promise<void> {
    return this.daemon.stop(SIGNALS[mode]);
  }

  async remove(): Promise<void> {
    await this.stop('immediate');
    await rm(this.folder, { recursive: true, force: true });
  }
}

/** Debian keeps the server's programs off the path. */
function program(name: string): string {
  if (!existsSync(DEBIAN)) return name;
  return join(DEBIAN, String(Math.max(...readdirSync(DEBIAN).map(Number))), 'bin', name);
}

/** PostgreSQL refuses to run as root. */
export function postgresUser(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}
