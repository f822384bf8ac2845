/**
 * Runs each owner's work one piece at a time, in order. Someone who asks for much at once then
 * waits for themselves, and takes only one place in any queue that the work joins.
 */
export class Turns {
  readonly #queues = new Map<string, { count: number; last: Promise<void> }>();

  /** The pieces that are waiting, running or being rested after. */
  countOf(owner: string): number {
    return this.#queues.get(owner)?.count ?? 0;
  }

  /** `rest` delays the owner's next piece, and not this one's value. After a failure it gets no value. */
  take<Value>(
    owner: string,
    work: () => Value | Promise<Value>,
    rest?: (value: Value | undefined, tookMs: number) => Promise<unknown>,
  ): Promise<Value> {
    const queue = this.#queues.get(owner) ?? { count: 0, last: Promise.resolve() };
    this.#queues.set(owner, queue);
    queue.count++;
    const began = queue.last.then(() => performance.now());
    const value = began.then(() => work());
    queue.last = value
      .catch(() => undefined)
      .then(async (done) => rest?.(done, performance.now() - (await began)))
      .catch(() => undefined)
      .then(() => {
        if (--queue.count === 0) this.#queues.delete(owner);
      });
    return value;
  }
}
