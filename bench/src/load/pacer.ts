import { setTimeout as sleep } from 'node:timers/promises';

export const RACE_SIZE = 4;

/** A racer on any of the servers. */
export interface Actor {
  /** Takes one action and waits for its answer. Says false if there was none to take. */
  act(): Promise<boolean>;
  close(): void;
}

/** Keeps racers acting, evenly spread in time, each with one action in flight at most. */
export class Pacer {
  /** For each action since the waits were last taken, the ms from when it was due to its answer. */
  #waits: number[] = [];
  #stopped = false;
  readonly #running: Promise<unknown>;

  /** At a rate of Infinity each acts as soon as it is answered. */
  constructor(actors: readonly Actor[], actionsEachSecond: number) {
    const periodMs = 1000 / actionsEachSecond;
    const start = performance.now();
    // Rivals sit side by side in the list, and should not act in the same instant.
    const phase = (index: number): number => (index * 0.618_033_988_75) % 1;
    this.#running = Promise.all(
      actors.map((actor, index) => this.#keep(actor, start + phase(index) * periodMs, periodMs)),
    );
  }

  takeWaits(): number[] {
    const waits = this.#waits;
    this.#waits = [];
    return waits;
  }

  /** Resolves when every action that was sent has its answer. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#running;
  }

  async #keep(actor: Actor, first: number, periodMs: number): Promise<void> {
    for (let due = first; !this.#stopped;) {
      if (periodMs > 0) await sleep(Math.max(0, Math.ceil(due - performance.now())));
      const moved = await actor.act();
      const now = performance.now();
      if (moved) this.#waits.push(now - due);
      else if (periodMs === 0) await sleep(1);
      // A turn that passes during a wait is lost, which shows in the rate.
      due = periodMs > 0 ? due + Math.max(1, Math.ceil((now - due) / periodMs)) * periodMs : now;
    }
  }
}

/** Makes `count` things, a few at a time. */
export async function inBatches<Thing>(
  count: number,
  make: (index: number) => Promise<Thing>,
): Promise<Thing[]> {
  const things: Thing[] = [];
  let next = 0;
  async function work(): Promise<void> {
    for (let index = next++; index < count; index = next++) things[index] = await make(index);
  }
  await Promise.all(Array.from({ length: 8 }, work));
  return things;
}

/** Waits for a condition, and throws if it does not come. */
export async function until(
  what: string,
  holds: () => boolean | Promise<boolean>,
  seconds = 180,
): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Waited ${seconds} s in vain until ${what}`);
    await sleep(50);
  }
}
