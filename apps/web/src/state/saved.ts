import * as v from 'valibot';

/** The part of Web Storage that we use. Even reaching it can throw, so it comes from a function. */
export type GetStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export const getLocalStorage: GetStorage = () => window.localStorage;
export const getSessionStorage: GetStorage = () => window.sessionStorage;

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
  /** Set while storage holds a later release's value, which this one must not overwrite. */
  #outdated = false;

  constructor(
    private readonly getStorage: GetStorage,
    readonly key: string,
    private readonly version: number,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {}

  read(): Value | undefined {
    const text = this.#tryTo(() => this.getStorage().getItem(this.key));
    if (!text) return undefined;
    const stored = parse(
      envelope,
      this.#tryTo((): unknown => JSON.parse(text)),
    );
    this.#outdated = stored !== undefined && stored.version > this.version;
    if (this.#outdated) return undefined;
    const value = stored && parse(this.schema, stored.value);
    // A value that cannot be read is copied to another key, so that the next write does not lose it.
    if (value === undefined)
      this.#tryTo(() => this.getStorage().setItem(`${this.key}.damaged`, text));
    return value;
  }

  write(value: Value): void {
    if (this.#outdated) return;
    const text = JSON.stringify({ version: this.version, value });
    this.#tryTo(() => this.getStorage().setItem(this.key, text));
  }

  remove(): void {
    if (!this.#outdated) this.#tryTo(() => this.getStorage().removeItem(this.key));
  }

  /** Calls back when another tab writes, or may have while this page was in the back/forward cache. */
  watch(listener: () => void): void {
    window.addEventListener('storage', ({ key }) => key === this.key && listener());
    window.addEventListener('pageshow', ({ persisted }) => persisted && listener());
  }

  #tryTo<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }
}
