import type { Deal, Position } from '@under-par/engine';

import { follow, type Intent, type Walk } from '@/features/table/intent';
import { Store } from '@/state/store';

import type { Analysis } from '../analysis/analysis';

export interface BranchState extends Walk<Deal> {
  /** Whether it is playing its future by itself. */
  readonly playing?: boolean;
}

const PACE_MS = 600;

/** A line of the viewer's own, tried from some move of a replay. It changes nothing. */
export class Branch {
  readonly store = new Store<BranchState | undefined>(undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly analysis: Analysis) {}

  open(position: Position<Deal>): void {
    this.#lay({ position, future: '' });
  }

  close(): void {
    this.#lay(undefined);
  }

  ask(intent: Intent): void {
    const state = this.store.get();
    if (state) this.#lay({ ...follow(state, intent), playing: false });
  }

  /** Plays some moves from a position, at a pace to follow. */
  follow(position: Position<Deal>, future: string): void {
    this.#lay({ position, future, playing: future !== '' });
  }

  async followBest(): Promise<void> {
    const state = this.store.get();
    const line = state && (await this.analysis.solution(state.position));
    if (line !== undefined && state && state === this.store.get())
      this.follow(state.position, line);
  }

  toggle(): void {
    const state = this.store.get();
    if (!state) return;
    if (state.playing) this.#lay({ ...state, playing: false });
    else if (state.future === '') void this.followBest();
    else this.follow(state.position, state.future);
  }

  #lay(state: BranchState | undefined): void {
    clearTimeout(this.#timer);
    this.store.set(state);
    if (!state) return;
    void this.analysis.outcomes(state.position);
    if (!state.playing) return;
    const { position, future } = follow(state, 'redo');
    this.#timer = setTimeout(() => this.follow(position, future), PACE_MS);
  }
}
