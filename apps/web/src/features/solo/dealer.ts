import { parseBoard, type Random, unwrap } from '@under-par/engine';

import type { Mode, Wish } from './deal-id';
import type { SoloDeal, Solver } from './jobs';

/** Random deals come from the numbers up to this, which are short enough to tell a friend. */
const RANDOM_NUMBERS = 999_999;
const KEPT_AHEAD = 2;

/** None if the solver could be reached neither in its worker nor on the page. */
type Coming = Promise<SoloDeal | undefined>;

/** Makes solo deals, and keeps the next ones ready. */
export class Dealer {
  readonly #ahead = new Map<string, Coming[]>();

  constructor(
    private readonly worker: Solver,
    /** A failed worker must not cost the game, so the page then deals by itself. */
    private readonly fallback: Solver,
    private readonly random: Random,
  ) {}

  async deal({ mode = 'easy', number, board }: Wish, checked: boolean): Coming {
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

  #queue(mode: Mode, checked: boolean): Coming[] {
    const key = `${mode} ${String(checked)}`;
    const queue = this.#ahead.get(key) ?? [];
    this.#ahead.set(key, queue);
    return queue;
  }

  #make(mode: Mode, checked: boolean): Coming {
    const from = 1 + this.random(RANDOM_NUMBERS);
    return this.#ask((solver) => solver('firstFrom', { mode, from, checked }));
  }

  #ask(job: (solver: Solver) => Promise<SoloDeal>): Coming {
    return job(this.worker)
      .catch(() => job(this.fallback))
      .catch(() => undefined);
  }
}
