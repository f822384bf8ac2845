import { type Deal, type Position, startPosition } from '@under-par/engine';
import type { Replay, Track } from '@under-par/engine/replay';
import type { Findings, LineReview, Outcome } from '@under-par/solver/review';

import type { Coach } from '@/features/coach/coach';
import { Store } from '@/state/store';

import type { Compared, ReviewWorker } from './jobs';

export interface ReviewWorkers {
  /** For results that the player is waiting for. */
  readonly foreground: ReviewWorker;
  /** For results that appear as they become ready. */
  readonly background: ReviewWorker;
  readonly coach: Coach;
}

export interface AnalysisState {
  /** The review of the best line. */
  readonly review?: LineReview | undefined;
  /** The review of the whole attempt so far. Only a move of the best line can lose the deal. */
  readonly whole: Findings;
  /** By line. */
  readonly outcomes: Readonly<Record<string, readonly Outcome[]>>;
  readonly failed: boolean;
}

/** The whole attempt is reviewed in parts, so that a long one shows progress. */
const STEPS_IN_PART = 200;

/** What the solver that sees the stock has found about one replay so far. */
export class Analysis {
  readonly store = new Store<AnalysisState>({
    whole: { best: [], costly: [] },
    outcomes: {},
    failed: false,
  });
  readonly #start: Position<Deal>;
  #running = false;
  #busy = false;
  /** The whole attempt, while it is being watched. */
  #watched: Track | undefined;

  constructor(
    replay: Replay,
    private readonly best: Track,
    private readonly bestSteps: readonly number[],
    private readonly workers: ReviewWorkers,
  ) {
    this.#start = startPosition(replay.rules, replay.deal);
  }

  /** Starts, or resumes after a failure. */
  async start(): Promise<void> {
    this.#running = true;
    this.store.patch({ failed: false });
    await this.#review();
    await this.#fillIn();
  }

  stop(): void {
    this.#running = false;
  }

  watchWhole(watched: Track | undefined): void {
    this.#watched = watched;
    void this.#fillIn();
  }

  async outcomes(position: Position<Deal>): Promise<readonly Outcome[] | undefined> {
    const known = this.store.get().outcomes[position.line];
    if (known) return known;
    const found = await this.#safely(this.workers.foreground('outcomes', { position }));
    if (found) {
      this.store.patch({ outcomes: { ...this.store.get().outcomes, [position.line]: found } });
    }
    return found;
  }

  solution(position: Position<Deal>): Promise<string | undefined> {
    return this.#safely(this.workers.foreground('solution', { position }));
  }

  /** Compares the best line with another, or with the perfect one if `line` is undefined. */
  async compare(line: string | undefined): Promise<Compared | undefined> {
    const ours = await this.#review();
    const position = this.#start;
    return ours && this.#safely(this.workers.foreground('compare', { position, ours, line }));
  }

  async #review(): Promise<LineReview | undefined> {
    if (!this.store.get().review) {
      const input = { position: this.#start, line: this.best.actions };
      const review = await this.#safely(this.workers.foreground('line', input));
      if (review) this.store.patch({ review });
    }
    return this.store.get().review;
  }

  async #fillIn(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    for (let work = this.#next(); work; work = this.#next()) await this.#safely(work);
    this.#busy = false;
  }

  #next(): Promise<void> | undefined {
    const { whole, failed } = this.store.get();
    const track = this.#running && !failed ? this.#watched : undefined;
    return track && whole.best.length < track.lines.length ? this.#extendWhole(track) : undefined;
  }

  async #extendWhole(track: Track): Promise<void> {
    const { best, costly } = this.store.get().whole;
    // Parts overlap by a step, since a move's cost needs the steps on both sides of it.
    const from = Math.max(0, best.length - 1);
    const lines = track.lines.slice(from, from + STEPS_IN_PART + 1);
    const part = await this.workers.background('steps', { position: this.#start, lines });
    const found = part.costly.map((move) => {
      const index = from + move.index;
      return { ...move, index, losesDeal: move.losesDeal && this.bestSteps.includes(index) };
    });
    this.store.patch({
      whole: { best: [...best.slice(0, from), ...part.best], costly: [...costly, ...found] },
    });
  }

  async #safely<Value>(work: Promise<Value>): Promise<Value | undefined> {
    try {
      return await work;
    } catch {
      this.store.patch({ failed: true });
      return undefined;
    }
  }
}
