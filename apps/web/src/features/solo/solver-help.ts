import { type Deal, playLine, type Position, startPosition, unwrap } from '@under-par/engine';

import type { Settings } from '@/features/settings/settings';
import type { Intent } from '@/features/table/intent';
import type { Store } from '@/state/store';

import type { Advice, Solver } from './jobs';
import type { SoloState } from './solo-state';

const SHOW_STEP_MS = 420;

/** The solver's help in a solo game: hints, winnability, taking back, and the perfect line. */
export class SolverHelp {
  readonly #advice: AdviceCache;
  /** Rises whenever the table changes, so that an answer about an earlier one is dropped. */
  #version = 0;

  constructor(
    private readonly store: Store<SoloState>,
    private readonly parts: { readonly solver: Solver; readonly settings: Store<Settings> },
    private readonly game: { ask(intent: Intent): void; markHelped(): void },
  ) {
    this.#advice = new AdviceCache(parts.solver);
    parts.settings.subscribe(() => this.#updateIndicator());
  }

  /** To be called whenever the table has changed. */
  reset(): void {
    this.#version++;
    this.#updateIndicator();
  }

  readonly prefetch = (): void => {
    const { game } = this.store.get();
    if (game) this.#advice.prefetch(game.attempt.position);
  };

  async hint(): Promise<void> {
    if (this.store.get().shown) this.stopShowing();
    const advice = await this.#askSolver((position) => this.#advice.about(position));
    if (advice) this.#showHelp({ advice, asked: (this.store.get().asked ?? 0) + 1 });
  }

  /** Undoes the move that lost the deal and all after it, and points at a better one. */
  async takeBack(): Promise<void> {
    if (!this.store.get().asked) await this.hint();
    const { game, advice } = this.store.get();
    if (!game || advice?.winnableMoves === undefined) return;
    this.game.ask({ line: game.attempt.position.line.slice(0, advice.winnableMoves) });
    await this.hint();
  }

  /** Plays the perfect line from the start, as a demonstration. It does not count as a win. */
  async show(): Promise<void> {
    const position = this.store.get().game?.attempt.position;
    if (!position) return;
    const start = startPosition(position.rules, position.deal);
    const line = await this.#askSolver(() => this.parts.solver('bestLine', start));
    if (line === undefined) return;
    const version = ++this.#version;
    this.#showHelp({ advice: undefined, asked: 0, misplay: undefined });
    for (let moves = 0; moves <= line.length && version === this.#version; moves++) {
      this.store.patch({ shown: unwrap(playLine(start, line.slice(0, moves))) });
      await new Promise((resolve) => setTimeout(resolve, SHOW_STEP_MS));
    }
  }

  stopShowing(): void {
    this.store.patch({ shown: undefined });
    this.reset();
  }

  #showHelp(changes: SoloState): void {
    this.store.patch(changes);
    this.game.markHelped();
  }

  #updateIndicator(): void {
    const { advice, shown } = this.store.get();
    if (!this.parts.settings.get().light || advice || shown) return;
    void this.#askSolver((position) => this.#advice.about(position)).then((found) => {
      if (found) this.store.patch({ advice: found });
    });
  }

  /** The solver's answer, or undefined if it failed or the table has changed meanwhile. */
  async #askSolver<Answer>(
    question: (position: Position<Deal>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const position = this.store.get().game?.attempt.position;
    if (!position) return undefined;
    const version = this.#version;
    const answer = await question(position).catch(() => undefined);
    if (version !== this.#version) return undefined;
    const solverFailed = answer === undefined;
    if (solverFailed !== (this.store.get().solverFailed ?? false))
      this.store.patch({ solverFailed });
    return answer;
  }
}

/** Computes advice for each position as it is reached, so that a hint needs no wait. */
class AdviceCache {
  #latest: { readonly position: Position<Deal>; readonly advice: Promise<Advice> } | undefined;
  #failed = false;

  constructor(private readonly solver: Solver) {}

  /** After a failure, the solver is not tried again until the player asks for help. */
  prefetch(position: Position<Deal>): void {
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
