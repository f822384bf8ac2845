import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

import { expect } from '@playwright/test';

export const BUILT = fileURLToPath(new URL('../../apps/cli/dist/under-par.js', import.meta.url));

/** A server listens before its pages are ready, which on a busy machine can be a while. */
export async function untilHealthy(url: string): Promise<void> {
  const status = async () => (await fetch(`${url}/healthz`)).status;
  await expect.poll(status, { timeout: 60_000 }).toBe(200);
}

/** `under-par serve`, from the production build, in a process of its own. */
export class Product {
  stdout = '';
  stderr = '';
  /** Its exit status, once it and everything that shares its output have ended. */
  readonly ended: Promise<number | null>;
  readonly child: ChildProcess;

  constructor(variables: Record<string, string>, { args = [] as string[], command = BUILT } = {}) {
    this.child = spawn(process.execPath, [command, 'serve', ...args], {
      cwd: tmpdir(),
      env: { PATH: process.env.PATH, PORT: '0', RATE_LIMIT_SCALE: '100', ...variables },
    });
    this.child.stdout?.on('data', (chunk: Buffer) => (this.stdout += chunk.toString()));
    this.child.stderr?.on('data', (chunk: Buffer) => (this.stderr += chunk.toString()));
    // A test that runs out of time never gets to stop it.
    const abandon = () => this.child.kill('SIGKILL');
    process.once('exit', abandon);
    this.ended = once(this.child, 'close')
      .then(([status]) => status as number | null)
      .finally(() => process.off('exit', abandon));
  }

  /** Where it says to point the browser. */
  async url(): Promise<string> {
    const failed = this.ended.then(() => {
      throw new Error(`The server did not start: ${this.stderr}`);
    });
    for (;;) {
      const url = /Open (http:\S+)\n/.exec(this.stdout)?.[1];
      const waiting = url === undefined ? once(this.child.stdout!, 'data') : Promise.resolve();
      await Promise.race([waiting, failed]);
      if (url !== undefined) return url;
    }
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.ended;
  }
}
