import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { promisify } from 'node:util';

import { Daemon } from './daemon';
import { freePort } from './free-port';

const PASSWORD = 'password-of-redis';

/** A throwaway Redis on a loopback port. It saves nothing, so it comes back empty. */
export class Redis extends Daemon {
  readonly url: string;

  private constructor(
    private readonly port: number,
    settings: Readonly<Record<string, string>>,
  ) {
    const all = { bind: '127.0.0.1', port, save: '', requirepass: PASSWORD, ...settings };
    const flags = Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)]);
    super(['redis-server', ...flags], /Ready to accept connections/, { cwd: tmpdir() });
    this.url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  }

  static async start(settings: Readonly<Record<string, string>> = {}): Promise<Redis> {
    const redis = new Redis(await freePort(), settings);
    await redis.start();
    return redis;
  }

  /** Runs a command, and gives its answer. */
  async call(...words: string[]): Promise<string> {
    const args = ['-e', '--no-auth-warning', '-a', PASSWORD, '-p', String(this.port), ...words];
    return (await promisify(execFile)('redis-cli', args)).stdout.trim();
  }
}
