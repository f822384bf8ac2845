import type { Deal, Position } from '@under-par/engine';

import { applyIntent, type Intent, type LineCursor } from '@/features/table/intent';
import { Store } from '@/state/store';

import type { Analysis } from '../analysis/analysis';

/** A line that is being demonstrated. */
interface Shown {
  readonly author: 'solver' | 'rival';
  /** The index of the author's first move in `line`. */
  readonly from: number;
  readonly line: string;
}

export interface BranchState extends LineCursor<Deal> {
  /** Whether `future` is being played automatically. */
  readonly playing?: boolean;
  readonly shown?: Shown | undefined;
}

/** Whose line is on the table. It is the viewer's as soon as they leave the one that was shown. */
export function authorOf({ position: { line }, shown }: BranchState): Shown['author'] | 'viewer' {
  return shown && line.length >= shown.from && shown.line.startsWith(line)
    ? shown.author
    : 'viewer';
}

const PACE_MS = 600;

/** A line that leaves the replay at some move. The replay itself is unchanged. */
export class Branch {
  readonly store = new Store<BranchState | undefined>(undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly analysis: Analysis) {}

  open(position: Position<Deal>): void {
    this.#update({ position, future: '' });
  }

  close(): void {
    this.#update(undefined);
  }

  ask(intent: Intent): void {
    const state = this.store.get();
    if (state) this.#update({ ...applyIntent(state, intent), playing: false, shown: state.shown });
  }

  /** Plays moves from a position, slowly enough to follow. */
  show(position: Position<Deal>, future: string, author: Shown['author']): void {
    const from = author === 'rival' ? 0 : position.line.length;
    this.#play({ position, future, shown: { author, from, line: position.line + future } });
  }

  async followBest(): Promise<void> {
    const state = this.store.get();
    const line = state && (await this.analysis.solution(state.position));
    if (line !== undefined && state && state === this.store.get())
      this.show(state.position, line, 'solver');
  }

  toggle(): void {
    const state = this.store.get();
    if (!state) return;
    if (state.playing) this.#update({ ...state, playing: false });
    else if (state.future === '') void this.followBest();
    else this.#play(state);
  }

  #play({ position, future, shown }: BranchState): void {
    this.#update({ position, future, shown, playing: future !== '' });
  }

  #update(state: BranchState | undefined): void {
    clearTimeout(this.#timer);
    this.store.set(state);
    if (!state) return;
    void this.analysis.outcomes(state.position);
    if (!state.playing) return;
    this.#timer = setTimeout(
      () => this.#play({ ...state, ...applyIntent(state, 'redo') }),
      PACE_MS,
    );
  }
}
