import { parseBoard, type Random, unwrap } from '@under-par/engine';

import type { DealRequest, Mode } from './deal-id';
import type { SoloDeal, Solver } from './jobs';

/** Random deals come from the numbers up to this, which are short enough to tell a friend. */
const RANDOM_NUMBERS = 999_999;
const KEPT_AHEAD = 2;

/** Undefined if the solver failed both in its worker and on the page's thread. */
type PendingDeal = Promise<SoloDeal | undefined>;

/** Makes solo deals, and keeps the next ones ready. */
export class Dealer {
  readonly #ahead = new Map<string, PendingDeal[]>();

  constructor(
    private readonly worker: Solver,
    /** Runs on the page's thread, so that a failed worker does not prevent play. */
    private readonly fallback: Solver,
    private readonly random: Random,
  ) {}

  async deal({ mode = 'easy', number, board }: DealRequest, checked: boolean): PendingDeal {
    if (board !== undefined) {
      return this.#ask((solver) => solver('given', { mode, deal: unwrap(parseBoard(board)) }));
    }
    if (number !== undefined) return this.#ask((solver) => solver('numbered', { mode, number }));
    return (await this.#queue(mode, checked).shift()) ?? this.#make(mode, checked);
  }

  prepare(mode: Mode, checked: boolean): void {
    const queue = this.#queue(mode, checked);
    while (queue.length < KEPT_AHEAD) queue.push(this.#make(mode, checked));
  }

  #queue(mode: Mode, checked: boolean): PendingDeal[] {
    const key = `${mode} ${String(checked)}`;
    const queue = this.#ahead.get(key) ?? [];
    this.#ahead.set(key, queue);
    return queue;
  }

  #make(mode: Mode, checked: boolean): PendingDeal {
    const from = 1 + this.random(RANDOM_NUMBERS);
    return this.#ask((solver) => solver('firstFrom', { mode, from, checked }));
  }

  #ask(job: (solver: Solver) => Promise<SoloDeal>): PendingDeal {
    return job(this.worker)
      .catch(() => job(this.fallback))
      .catch(() => undefined);
  }
}
