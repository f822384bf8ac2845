import type { Deal, Position } from '@under-par/engine';

import type { Advice, Solver } from './jobs';

/** Works out each position's advice as it is reached, so that a hint is there when asked for. */
export class Adviser {
  #latest: { readonly position: Position<Deal>; readonly advice: Promise<Advice> } | undefined;
  #failed = false;

  constructor(private readonly solver: Solver) {}

  /** A solver that has failed is left alone until the player asks for it. */
  thinkAhead(position: Position<Deal>): void {
    if (!this.#failed) void this.about(position);
  }

  about(position: Position<Deal>): Promise<Advice> {
    if (this.#failed || this.#latest?.position !== position) {
      const advice = this.solver('advise', position);
      this.#latest = { position, advice };
      this.#failed = false;
      advice.catch(() => (this.#failed = true));
    }
    return this.#latest.advice;
  }
}
