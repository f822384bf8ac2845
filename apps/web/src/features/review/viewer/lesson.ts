import { type Deal, type Move, play, type Position } from '@under-par/engine';
import type { CostlyMove, Outcome } from '@under-par/solver/review';

import type { Misplay } from '@/features/table/intent';
import { Store } from '@/state/store';

import type { Analysis } from '../analysis/analysis';

/** A costly move, for which the player must find a better one. */
export interface Question extends CostlyMove {
  readonly position: Position<Deal>;
  /** The best score that is still possible after a right answer. */
  readonly best: number;
}

export interface LessonState {
  readonly questions: readonly Question[];
  /** The index of the current question. Past the last one, the lesson is over. */
  readonly at: number;
  /** The wrong answers to it so far. */
  readonly wrong: readonly Outcome[];
  readonly answer?: { readonly move: Move; readonly shown: boolean } | undefined;
  /** How many were answered without being shown. */
  readonly found: number;
  readonly misplay?: Misplay | undefined;
}

/** A quiz on a replay's mistakes. Each is asked until a move is found that costs nothing. */
export class Lesson {
  readonly store = new Store<LessonState | undefined>(undefined);

  constructor(private readonly analysis: Analysis) {}

  open(questions: readonly Question[]): void {
    this.store.set({ questions, at: 0, wrong: [], found: 0 });
  }

  close(): void {
    this.store.set(undefined);
  }

  async answer(move: Move): Promise<void> {
    const question = this.#unanswered();
    if (!question) return;
    const played = play(question.position, move);
    if (!played.ok) {
      this.#patch(() => ({ misplay: { move, code: played.code } }));
      return;
    }

    const outcomes = await this.analysis.outcomes(question.position);
    const outcome = outcomes?.find((it) => it.move === move);
    if (!outcome || question !== this.#unanswered()) return;
    this.#patch(({ wrong, found }) =>
      outcome.best === question.best
        ? { answer: { move, shown: false }, found: found + 1, misplay: undefined }
        : { wrong: [...wrong.filter((it) => it.move !== move), outcome], misplay: undefined },
    );
  }

  reveal(): void {
    const move = this.#unanswered()?.better;
    if (move) this.#patch(() => ({ answer: { move, shown: true } }));
  }

  next(): void {
    this.#patch(({ at }) => ({ at: at + 1, wrong: [], answer: undefined, misplay: undefined }));
  }

  #unanswered(): Question | undefined {
    const state = this.store.get();
    return state?.answer ? undefined : state?.questions[state.at];
  }

  #patch(change: (state: LessonState) => Partial<LessonState>): void {
    const state = this.store.get();
    if (state) this.store.set({ ...state, ...change(state) });
  }
}
