import { type Deal, type Move, play, type Position } from '@under-par/engine';
import { type Judgement, MISTAKE } from '@under-par/solver/coach';

import type { Misplay } from '@/features/table/intent';
import { Store } from '@/state/store';

/** A mistake, for which the player must find a better move. */
export interface Question extends Judgement {
  readonly index: number;
  readonly position: Position<Deal>;
}

export interface LessonState {
  readonly questions: readonly Question[];
  /** The index of the current question. Past the last one, the lesson is over. */
  readonly at: number;
  /** The wrong answers to it so far. */
  readonly wrong: readonly Move[];
  readonly answer?: { readonly move: Move; readonly shown: boolean } | undefined;
  /** How many were answered without being shown. */
  readonly found: number;
  readonly misplay?: Misplay | undefined;
}

/** An answer may lose this much. Nobody could tell it from the best at a table. */
const AS_GOOD = MISTAKE / 2;

/** The strokes that a legal move would lose in place of the one that was judged. */
export function lostBy({ options }: Judgement, move: Move): number {
  return (options.find((it) => it.move === move)?.expected ?? NaN) - (options[0]?.expected ?? NaN);
}

/** A quiz on a replay's mistakes. Each is asked until a move is found that is as good as the best. */
export class Lesson {
  readonly store = new Store<LessonState | undefined>(undefined);

  open(questions: readonly Question[]): void {
    this.store.set({ questions, at: 0, wrong: [], found: 0 });
  }

  close(): void {
    this.store.set(undefined);
  }

  answer(move: Move): void {
    const question = this.#unanswered();
    if (!question) return;
    const played = play(question.position, move);
    this.#patch(({ wrong, found }) => {
      if (!played.ok) return { misplay: { move, code: played.code } };
      return lostBy(question, move) < AS_GOOD
        ? { answer: { move, shown: false }, found: found + 1, misplay: undefined }
        : { wrong: [...wrong.filter((it) => it !== move), move], misplay: undefined };
    });
  }

  reveal(): void {
    const move = this.#unanswered()?.options[0]?.move;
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
