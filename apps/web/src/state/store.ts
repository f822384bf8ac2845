import { useSyncExternalStore } from 'react';

/** A value that changes. Game flow lives in these, and components only draw them. */
export class Store<State> {
  #state: State;
  readonly #listeners = new Set<() => void>();

  constructor(readonly initial: State) {
    this.#state = initial;
  }

  readonly get = (): State => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(state: State): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }

  patch(changes: Partial<State>): void {
    this.set({ ...this.#state, ...changes });
  }
}

/** The server, and the first render after it, see the store's initial state. */
export function useStore<State>(store: Pick<Store<State>, 'subscribe' | 'get' | 'initial'>): State {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}
