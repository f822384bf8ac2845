import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Runs each owner's work one piece at a time, in order. Someone who asks for much at once then
 * waits for themselves, and takes only one place in any queue that the work joins.
 */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  /** `restMs` delays the owner's next piece of work, and not this one's value. */
  take<Value>(
    owner: string,
    work: () => Promise<Value>,
    restMs?: (value: Value) => number,
  ): Promise<Value> {
    const value = (this.#last.get(owner) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = value
      .then((done) => restMs && sleep(restMs(done), null, { ref: false }))
      .catch(() => undefined)
      .then(() => this.#last.get(owner) === ended && this.#last.delete(owner));
    this.#last.set(owner, ended);
    return value;
  }
}
