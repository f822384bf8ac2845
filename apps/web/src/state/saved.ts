import * as z from 'zod/mini';

/** The part of Web Storage that we use. Even reaching it can throw, so it comes from a function. */
export type Shelf = () => Pick<Storage, 'getItem' | 'setItem'>;

export const localShelf: Shelf = () => window.localStorage;
export const sessionShelf: Shelf = () => window.sessionStorage;

const envelope = z.object({ version: z.int(), value: z.unknown() });

/**
 * One versioned value in the browser's storage. Nothing here throws: without storage, or with
 * damaged storage, play goes on from memory.
 */
export class Saved<Value> {
  /** Set while the shelf holds a later release's value, which this one must not overwrite. */
  #outdated = false;

  constructor(
    private readonly shelf: Shelf,
    readonly key: string,
    private readonly version: number,
    private readonly schema: z.ZodMiniType<Value>,
  ) {}

  read(): Value | undefined {
    const text = this.#attempt(() => this.shelf().getItem(this.key));
    if (!text) return undefined;
    const stored = envelope.safeParse(this.#attempt((): unknown => JSON.parse(text))).data;
    this.#outdated = stored !== undefined && stored.version > this.version;
    if (this.#outdated) return undefined;
    const value = stored && this.schema.safeParse(stored.value).data;
    // What cannot be read is set aside, not lost to the next write.
    if (value === undefined) this.#attempt(() => this.shelf().setItem(`${this.key}.damaged`, text));
    return value;
  }

  write(value: Value): void {
    if (this.#outdated) return;
    const text = JSON.stringify({ version: this.version, value });
    this.#attempt(() => this.shelf().setItem(this.key, text));
  }

  /** Calls back when another tab writes. Gives the function that stops it. */
  watch(listener: () => void): () => void {
    const onStorage = (event: StorageEvent): void => {
      if (event.key === this.key) listener();
    };
    window.addEventListener('storage', onStorage);
    return () => window.removeEventListener('storage', onStorage);
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }
}
