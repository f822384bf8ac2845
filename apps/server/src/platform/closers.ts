/** Closes resources in the reverse order of their opening: on a stop, or when a start fails. */
export class Closers {
  readonly #pending: (() => unknown)[] = [];

  add(close: () => unknown): void {
    this.#pending.push(close);
  }

  /** Runs every closer, even if an earlier one fails. */
  async run(): Promise<void> {
    const close = this.#pending.pop();
    if (!close) return;
    try {
      await close();
    } finally {
      await this.run();
    }
  }
}
