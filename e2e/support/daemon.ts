import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** A server program in a process of its own, which can be stopped and started again. */
export class Daemon {
  output = '';
  #child: ChildProcess | undefined;
  #ended: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly command: readonly [string, ...string[]],
    /** What it prints once it serves. */
    private readonly ready: RegExp,
    private readonly options: SpawnOptions = {},
  ) {}

  get pid(): number {
    return this.#child!.pid!;
  }

  start(): Promise<void> {
    const [program, ...args] = this.command;
    const child = (this.#child = spawn(program, args, { ...this.options, stdio: 'pipe' }));
    const abandon = () => child.kill('SIGQUIT');
    process.once('exit', abandon);
    this.#ended = once(child, 'close')
      .catch((error: unknown) => (this.output += String(error)))
      .finally(() => process.off('exit', abandon));
    this.output = '';
    return new Promise((resolve, reject) => {
      const hear = (chunk: Buffer) => {
        this.output = (this.output + chunk.toString()).slice(-20_000);
        if (this.ready.test(this.output)) resolve();
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      void this.#ended.then(() => reject(new Error(`${program} did not start: ${this.output}`)));
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.signal(signal);
    // A process that a test has suspended must be resumed to receive the signal.
    this.signal('SIGCONT');
    await this.#ended;
  }
}
