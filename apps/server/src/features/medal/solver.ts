import { WorkerQueue } from '../../platform/workers';
import type { Jobs } from './solving';

const WORKER = new URL('./judge-worker', import.meta.url);

/** The Medal's one worker. It does a job at a time, so that two passes never add up in memory. */
export class MedalSolver {
  readonly #worker = new WorkerQueue<unknown, unknown>(WORKER);
  #stopped = false;

  /** A job that a stop has cut short is no failure. */
  get stopped(): boolean {
    return this.#stopped;
  }

  run<Name extends keyof Jobs>(
    name: Name,
    ...input: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    return this.#worker.run([name, ...input]) as Promise<ReturnType<Jobs[Name]>>;
  }

  stop(): Promise<void> {
    this.#stopped = true;
    return this.#worker.stop();
  }
}
