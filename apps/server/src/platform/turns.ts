/**
 * Runs each owner's work one piece at a time, in order. Someone who asks for much at once then
 * waits for themselves, and takes only one place in any queue that the work joins.
 */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  take<Value>(owner: string, work: () => Promise<Value>): Promise<Value> {
    const value = (this.#last.get(owner) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = value
      .catch(() => undefined)
      .then(() => this.#last.get(owner) === ended && this.#last.delete(owner));
    this.#last.set(owner, ended);
    return value;
  }
}
