import type { Logger } from 'pino';

/** Whether a part of a node works. The log is told of each change, however often it is found. */
export class Condition {
  #failing = false;

  constructor(
    private readonly log: Logger,
    private readonly words: { readonly failing: string; readonly mended: string },
  ) {}

  fail(err: unknown): void {
    if (!this.#failing) this.log.error({ err }, this.words.failing);
    this.#failing = true;
  }

  pass(): void {
    if (this.#failing) this.log.info(this.words.mended);
    this.#failing = false;
  }
}
