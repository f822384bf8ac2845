import { tmpdir } from 'node:os';

import { Daemon } from './daemon';
import { freePort } from './free-port';

/** A throwaway Redis on a loopback port. It saves nothing, so it comes back empty. */
export class Redis extends Daemon {
  readonly url: string;

  private constructor(port: number, password: string) {
    const address = ['--bind', '127.0.0.1', '--port', String(port)];
    const command = ['redis-server', ...address, '--save', '', '--requirepass', password] as const;
    super(command, /Ready to accept connections/, { cwd: tmpdir() });
    this.url = `redis://:${password}@127.0.0.1:${port}`;
  }

  static async start(): Promise<Redis> {
    const redis = new Redis(await freePort(), 'password-of-redis');
    await redis.start();
    return redis;
  }
}
