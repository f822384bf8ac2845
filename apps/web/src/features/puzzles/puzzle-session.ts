import {
  type Deal,
  isCleared,
  isMove,
  type Move,
  ok,
  parseBoard,
  play,
  type Position,
  refuse,
  type Result,
  startPosition,
  undo,
  unwrap,
} from '@under-par/engine';
import type {
  NextPuzzle,
  NextPuzzleInput,
  PuzzleAnswerInput,
  PuzzleRecord,
  PuzzleVerdict,
  PuzzleView,
} from '@under-par/protocol';
import { hint } from '@under-par/solver';
import { judgeMove, type WrongMove } from '@under-par/solver/puzzles';

import { isTemporary, type Problem } from '@/api/problem';
import type { Intent, Misplay } from '@/features/table/intent';
import { Store } from '@/state/store';

import type { Kept } from './kept';
import type { PuzzleRequest } from './request';

type Answer<Value> = Promise<Result<Value, Problem>>;

export interface PuzzleServer {
  /** Makes a guest if need be. */
  enter(): Answer<unknown>;
  next(input: NextPuzzleInput): Answer<NextPuzzle>;
  get(id: string): Answer<PuzzleView>;
  batch(): Answer<PuzzleView[]>;
  answer(input: PuzzleAnswerInput): Answer<PuzzleVerdict>;
}

/** One go at a puzzle. */
export interface Go {
  readonly puzzle: PuzzleView;
  /** Only the first two count for anything. */
  readonly source: 'rated' | 'streak' | 'link' | 'batch';
  readonly position: Position<Deal>;
  readonly misplay?: Misplay | undefined;
  /** Why the last move was wrong. Until it is taken back, the table takes no other. */
  readonly wrong?: WrongMove | undefined;
  /** Once the player has asked to be shown, the next right move. */
  readonly shown?: Move | undefined;
  /** How the first try ended, once it has. */
  readonly first?: 'solved' | 'missed';
  /** What that try did to the rating, once the server has said. */
  readonly change?: number | null;
}

export interface PuzzleState {
  readonly go?: Go | undefined;
  readonly record?: PuzzleRecord;
  /** Why there is no puzzle. */
  readonly problem?: Problem | undefined;
  readonly isLoading?: boolean;
}

/** A batch with fewer left than this is topped up. */
const FEWEST_KEPT = 5;

/** Plays puzzles. Each move is judged here, at once; the server hears only how the first try ended. */
export class PuzzleSession {
  readonly store = new Store<PuzzleState>({});
  #request: PuzzleRequest = {};
  #loads = 0;
  #sending: Promise<unknown> = Promise.resolve();
  #isToppingUp = false;

  constructor(
    private readonly server: PuzzleServer,
    private readonly kept: Store<Kept>,
  ) {}

  open(request: PuzzleRequest): Promise<void> {
    this.#request = request;
    return this.next();
  }

  /** The table keeps the last puzzle until the next has come. */
  async next(): Promise<void> {
    const load = ++this.#loads;
    this.store.patch({ isLoading: true });
    const found = await this.#find();
    if (load !== this.#loads) return;
    if (!found.ok) {
      this.store.patch({ go: undefined, problem: found.code, isLoading: false });
      return;
    }
    const { puzzle } = found.value;
    const position = startPosition(puzzle.rules, unwrap(parseBoard(puzzle.board)));
    this.store.patch({ go: { ...found.value, position }, problem: undefined, isLoading: false });
  }

  readonly ask = (intent: Intent): void => {
    const { go, isLoading } = this.store.get();
    if (!go || isLoading) return;
    if (intent === 'undo') this.retry();
    if (go.wrong || typeof intent !== 'string' || !isMove(intent)) return;
    const played = play(go.position, intent);
    if (!played.ok) {
      this.#patch({ misplay: { move: intent, code: played.code } });
      return;
    }
    const position = played.value;
    const wrong = judgeMove(go.position, intent, go.puzzle);
    const shown = go.shown && !wrong ? hint(position).move : undefined;
    this.#patch({ position, wrong, shown, misplay: undefined });
    if (wrong ?? isCleared(position)) this.#endFirstTry(wrong ? 'missed' : 'solved');
  };

  /** Takes back a wrong move. */
  retry(): void {
    const { go } = this.store.get();
    if (go?.wrong) this.#patch({ position: unwrap(undo(go.position)), wrong: undefined });
  }

  /** Points at each right move from here on. It gives up a first try. */
  show(): void {
    this.retry();
    const { go, isLoading } = this.store.get();
    if (!go || isLoading || isCleared(go.position)) return;
    this.#patch({ shown: hint(go.position).move });
    this.#endFirstTry('missed');
  }

  async #find(): Answer<Pick<Go, 'puzzle' | 'source'>> {
    const { id, streak, theme } = this.#request;
    // A link needs no player. Any other puzzle waits until the server knows what has been seen.
    const entered = id === undefined ? await this.server.enter() : ok(null);
    await this.#sendAnswers();
    const { batch, unsent } = this.kept.get();
    if (id !== undefined) {
      const stored = batch.find((one) => one.id === id);
      const linked = stored ? ok(stored) : await this.server.get(id);
      return linked.ok ? ok({ puzzle: linked.value, source: 'link' }) : linked;
    }
    const given = entered.ok ? await this.server.next({ streak, theme }) : entered;
    // If its answer could not be sent, the server still offers the same puzzle.
    if (given.ok && !unsent.some((answer) => answer.id === given.value.id)) {
      this.store.patch({ record: given.value.player });
      if (batch.length < FEWEST_KEPT && !this.#isToppingUp) void this.#topUp();
      return ok({ puzzle: given.value, source: streak ? 'streak' : 'rated' });
    }
    const failure = given.ok ? refuse('unreachable') : given;
    const puzzle = batch.find((one) => one.theme === theme) ?? batch[0];
    return puzzle && isTemporary(failure.code) ? ok({ puzzle, source: 'batch' }) : failure;
  }

  async #topUp(): Promise<void> {
    this.#isToppingUp = true;
    const more = await this.server.batch();
    if (more.ok) this.kept.patch({ batch: [...this.kept.get().batch, ...more.value] });
    this.#isToppingUp = false;
  }

  #endFirstTry(first: NonNullable<Go['first']>): void {
    const { go } = this.store.get();
    if (!go || go.first) return;
    const { id } = go.puzzle;
    const { batch, unsent } = this.kept.get();
    // The server has already noted a batch's puzzles as seen.
    const answers = go.source === 'batch' ? [] : [{ id, line: go.position.line }];
    this.kept.set({ batch: batch.filter((one) => one.id !== id), unsent: [...unsent, ...answers] });
    this.#patch({ first });
    void this.#sendAnswers();
  }

  /** One at a time, and in order. An answer stays kept until the server has taken or refused it. */
  #sendAnswers(): Promise<unknown> {
    return (this.#sending = this.#sending.then(async () => {
      for (const answer of this.kept.get().unsent) {
        const verdict = await this.server.answer(answer);
        if (!verdict.ok && (isTemporary(verdict.code) || verdict.code === 'no-player')) return;
        this.kept.patch({ unsent: this.kept.get().unsent.filter(({ id }) => id !== answer.id) });
        if (!verdict.ok) continue;
        this.store.patch({ record: verdict.value });
        if (this.store.get().go?.puzzle.id === answer.id)
          this.#patch({ change: verdict.value.change });
      }
    }));
  }

  #patch(changes: Partial<Go>): void {
    const { go } = this.store.get();
    this.store.patch({ go: go && { ...go, ...changes } });
  }
}
