/** Runs each key's jobs one at a time, so that no key has more than its share of what they use. */
export class Turns {
  readonly #lines = new Map<string, { length: number; last: Promise<unknown> }>();

  constructor(private readonly longestLine: number) {}

  /** Gives nothing if this key's line is full. */
  take<Value>(key: string, job: () => Promise<Value>): Promise<Value> | undefined {
    const line = this.#lines.get(key) ?? { length: 0, last: Promise.resolve() };
    if (line.length >= this.longestLine) return undefined;
    this.#lines.set(key, line);
    line.length++;
    const done = line.last.then(job).finally(() => {
      if (--line.length === 0) this.#lines.delete(key);
    });
    line.last = done.catch(() => undefined);
    return done;
  }
}
