/** What has been opened, to be closed last first: on a stop, and when a start fails halfway. */
export class Closers {
  readonly #pending: (() => unknown)[] = [];

  add(close: () => unknown): void {
    this.#pending.push(close);
  }

  /** Runs every one, even if an earlier one fails. */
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
