import type { Random } from '@under-par/engine';

import type { DealId, Mode } from './deal-id';
import { type Runner, runJob, type SoloDeal } from './jobs';

/** Random deals come from the numbers up to this, which are short enough to tell a friend. */
const RANDOM_NUMBERS = 999_999;
const KEPT_AHEAD = 2;

/** Makes solo deals, and keeps the next ones ready. */
export class Dealer {
  readonly #ahead = new Map<string, Promise<SoloDeal>[]>();

  constructor(
    private readonly runner: Runner,
    private readonly random: Random,
  ) {}

  numbered(id: DealId): Promise<SoloDeal> {
    return this.#run('numbered', id);
  }

  next(mode: Mode, checked: boolean): Promise<SoloDeal> {
    return this.#queue(mode, checked).shift() ?? this.#make(mode, checked);
  }

  prepare(mode: Mode, checked: boolean): void {
    const queue = this.#queue(mode, checked);
    while (queue.length < KEPT_AHEAD) queue.push(this.#make(mode, checked));
  }

  #queue(mode: Mode, checked: boolean): Promise<SoloDeal>[] {
    const key = `${mode} ${String(checked)}`;
    const queue = this.#ahead.get(key) ?? [];
    this.#ahead.set(key, queue);
    return queue;
  }

  #make(mode: Mode, checked: boolean): Promise<SoloDeal> {
    return this.#run('firstFrom', { mode, from: 1 + this.random(RANDOM_NUMBERS), checked });
  }

  /** A failed worker must not cost the game, so the page then deals by itself. */
  readonly #run: Runner = (job, input) => this.runner(job, input).catch(() => runJob(job, input));
}
