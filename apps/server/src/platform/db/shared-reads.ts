interface Slot<Value> {
  readonly running: Promise<Value>;
  next?: Promise<Value>;
}

/**
 * Lets concurrent callers share one read of a key. Those who ask while a read is running share the
 * next one, so nobody gets data from before they asked.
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
