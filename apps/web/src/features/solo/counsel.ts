import { type Deal, playLine, type Position, startPosition, unwrap } from '@under-par/engine';

import type { Settings } from '@/features/settings/settings';
import type { Intent } from '@/features/table/intent';
import type { Store } from '@/state/store';

import { Adviser } from './adviser';
import type { Solver } from './jobs';
import type { SoloState } from './solo-state';

const SHOW_STEP_MS = 420;

/** The solver at the side of a solo game: hints, the light, the way back and the perfect line. */
export class Counsel {
  readonly #adviser: Adviser;
  /** Rises whenever the table changes, so that an answer about an earlier one is dropped. */
  #turn = 0;

  constructor(
    private readonly store: Store<SoloState>,
    private readonly parts: { readonly solver: Solver; readonly settings: Store<Settings> },
    private readonly game: { ask(intent: Intent): void; markHelped(): void },
  ) {
    this.#adviser = new Adviser(parts.solver);
    parts.settings.subscribe(() => this.#updateLight());
  }

  /** To be called whenever the table has changed. */
  startAfresh(): void {
    this.#turn++;
    this.#updateLight();
  }

  readonly thinkAhead = (): void => {
    const { game } = this.store.get();
    if (game) this.#adviser.thinkAhead(game.attempt.position);
  };

  async hint(): Promise<void> {
    if (this.store.get().shown) this.stopShowing();
    const advice = await this.#consult((position) => this.#adviser.about(position));
    if (advice) this.#help({ advice, asked: (this.store.get().asked ?? 0) + 1 });
  }

  /** Undoes the move that lost the deal and all after it, and points at a better one. */
  async takeBack(): Promise<void> {
    if (!this.store.get().asked) await this.hint();
    const { game, advice } = this.store.get();
    if (!game || advice?.soundMoves === undefined) return;
    this.game.ask({ line: game.attempt.position.line.slice(0, advice.soundMoves) });
    await this.hint();
  }

  /** Plays the perfect line from the start. It is a lesson, so it wins nothing. */
  async show(): Promise<void> {
    const position = this.store.get().game?.attempt.position;
    if (!position) return;
    const start = startPosition(position.rules, position.deal);
    const line = await this.#consult(() => this.parts.solver('bestLine', start));
    if (line === undefined) return;
    const turn = ++this.#turn;
    this.#help({ advice: undefined, asked: 0, misplay: undefined });
    for (let moves = 0; moves <= line.length && turn === this.#turn; moves++) {
      this.store.patch({ shown: unwrap(playLine(start, line.slice(0, moves))) });
      await new Promise((resolve) => setTimeout(resolve, SHOW_STEP_MS));
    }
  }

  stopShowing(): void {
    this.store.patch({ shown: undefined });
    this.startAfresh();
  }

  #help(changes: SoloState): void {
    this.store.patch(changes);
    this.game.markHelped();
  }

  #updateLight(): void {
    const { advice, shown } = this.store.get();
    if (!this.parts.settings.get().light || advice || shown) return;
    void this.#consult((position) => this.#adviser.about(position)).then((found) => {
      if (found) this.store.patch({ advice: found });
    });
  }

  /** The solver's answer about the table, unless the table has changed since or the solver failed. */
  async #consult<Answer>(
    question: (position: Position<Deal>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const position = this.store.get().game?.attempt.position;
    if (!position) return undefined;
    const turn = this.#turn;
    const answer = await question(position).catch(() => undefined);
    if (turn !== this.#turn) return undefined;
    const solverFailed = answer === undefined;
    if (solverFailed !== (this.store.get().solverFailed ?? false))
      this.store.patch({ solverFailed });
    return answer;
  }
}
