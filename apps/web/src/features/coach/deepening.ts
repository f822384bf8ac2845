import { Store } from '@/state/store';

import type { Depth } from './coach';
import type { Report } from './tasks';

export interface DeepeningState<Result> {
  readonly result?: Result | undefined;
  /** How far "Go deeper" is, while it runs. */
  readonly percent?: number | undefined;
  /** Whether the device has done all that it can. */
  readonly isDeepest?: boolean;
  readonly failed?: boolean;
}

type Work<Result> = (options: {
  depth: Depth;
  signal: AbortSignal;
  onProgress: Report;
}) => Promise<Result>;

/** An answer of the blind solver: first a quick one, and then a deeper one if it is asked for. */
export class Deepening<Result> {
  readonly store = new Store<DeepeningState<Result>>({});
  #running: AbortController | undefined;

  constructor(
    private readonly work: Work<Result>,
    /** How much of a result is an estimate. A device that refuses its memory can make that more. */
    private readonly estimatedIn: (result: Result) => number,
  ) {}

  /** Starts, or resumes after a stop or a failure. */
  async start(): Promise<void> {
    if (this.store.get().result === undefined) await this.#run('quick');
  }

  readonly goDeeper = (): void => void this.#run('deep');

  readonly stop = (): void => {
    this.#running?.abort();
    this.store.patch({ percent: undefined, failed: false });
  };

  async #run(depth: Depth): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const isDeep = depth === 'deep';
    const onProgress: Report = ({ percent }) => {
      if (isDeep && percent !== undefined) this.store.patch({ percent });
    };
    onProgress({ percent: 0 });
    try {
      const found = await this.work({ depth, signal, onProgress });
      const { result = found } = this.store.get();
      const isWorse = this.estimatedIn(found) > this.estimatedIn(result);
      this.store.set({ result: isWorse ? result : found, isDeepest: isDeep });
    } catch {
      if (!signal.aborted) this.store.patch({ percent: undefined, failed: true });
    }
  }
}
