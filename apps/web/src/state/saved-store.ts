import type { Saved } from './saved';
import { Store } from './store';

/** A store that survives a reload, and follows what other tabs write. */
export class SavedStore<State> extends Store<State> {
  constructor(
    private readonly saved: Saved<State>,
    initial: State,
  ) {
    super(initial);
    this.#load();
    if (typeof window !== 'undefined') saved.watch(() => this.#load());
  }

  override set(state: State): void {
    this.saved.write(state);
    super.set(state);
  }

  #load(): void {
    super.set(this.saved.read() ?? this.get());
  }
}
