import * as v from 'valibot';

/** The part of Web Storage that we use. Even reaching it can throw, so it comes from a function. */
export type Shelf = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export const localShelf: Shelf = () => window.localStorage;
export const sessionShelf: Shelf = () => window.sessionStorage;

const envelope = v.object({ version: v.number(), value: v.unknown() });

function parse<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value | undefined {
  const result = v.safeParse(schema, value);
  return result.success ? result.output : undefined;
}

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
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {}

  read(): Value | undefined {
    const text = this.#attempt(() => this.shelf().getItem(this.key));
    if (!text) return undefined;
    const stored = parse(
      envelope,
      this.#attempt((): unknown => JSON.parse(text)),
    );
    this.#outdated = stored !== undefined && stored.version > this.version;
    if (this.#outdated) return undefined;
    const value = stored && parse(this.schema, stored.value);
    // What cannot be read is set aside, not lost to the next write.
    if (value === undefined) this.#attempt(() => this.shelf().setItem(`${this.key}.damaged`, text));
    return value;
  }

  write(value: Value): void {
    if (this.#outdated) return;
    const text = JSON.stringify({ version: this.version, value });
    this.#attempt(() => this.shelf().setItem(this.key, text));
  }

  remove(): void {
    if (!this.#outdated) this.#attempt(() => this.shelf().removeItem(this.key));
  }

  /** Calls back when another tab writes, or may have while the browser kept this page for Back. */
  watch(listener: () => void): void {
    window.addEventListener('storage', ({ key }) => key === this.key && listener());
    window.addEventListener('pageshow', ({ persisted }) => persisted && listener());
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }
}
