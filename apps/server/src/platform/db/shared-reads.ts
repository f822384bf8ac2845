interface Slot<Value> {
  readonly running: Promise<Value>;
  next?: Promise<Value>;
}

/**
 * Lets a crowd that asks for the same thing at once share the work. Each caller gets a read that
 * began after it asked, so sharing never makes an answer stale.
 */
export class SharedReads<Value> {
  readonly #slots = new Map<string, Slot<Value>>();

  read(key: string, load: () => Promise<Value>): Promise<Value> {
    const slot = this.#slots.get(key);
    if (!slot) return this.#begin(key, load);
    const begin = (): Promise<Value> => this.#begin(key, load);
    return (slot.next ??= slot.running.then(begin, begin));
  }

  #begin(key: string, load: () => Promise<Value>): Promise<Value> {
    const slot: Slot<Value> = {
      running: load().finally(() => {
        if (!slot.next) this.#slots.delete(key);
      }),
    };
    this.#slots.set(key, slot);
    return slot.running;
  }
}
