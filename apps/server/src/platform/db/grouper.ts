import { setTimeout as sleep } from 'node:timers/promises';

interface Waiting<Item, Outcome> {
  readonly item: Item;
  readonly resolve: (outcome: Outcome | undefined) => void;
  readonly reject: (error: unknown) => void;
}

const LARGEST_GROUP = 500;
/** So many senders within a second are a load, even if their items never meet. */
export const CROWD = 150;

/**
 * Group commit: the items that arrive while a statement runs all go into the next one. An item that
 * finds nothing running is sent at once.
 */
export class Grouper<Item, Outcome> {
  readonly #waiting: Waiting<Item, Outcome>[] = [];
  readonly #senders = new Set<string>();
  #secondEndsAt = 0;
  #wasCrowded = false;
  #running = false;

  /**
   * `statement` returns a map from each item's index to its outcome. With `gatherMs`, a statement
   * under load is followed by a pause, so that the next one has more items.
   */
  constructor(
    private readonly statement: (items: Item[]) => Promise<ReadonlyMap<number, Outcome>>,
    private readonly gatherMs = 0,
  ) {}

  /** Rejects if the item's statement fails, or the one that it is waiting behind. */
  add(item: Item, sender?: string): Promise<Outcome | undefined> {
    if (sender !== undefined) this.#count(sender);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  #count(sender: string): void {
    const now = performance.now();
    if (now >= this.#secondEndsAt) {
      this.#wasCrowded = this.#senders.size >= CROWD;
      this.#senders.clear();
      this.#secondEndsAt = now + 1000;
    }
    if (this.#senders.size < CROWD) this.#senders.add(sender);
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      const isUnderLoad = (group.length > 1 || this.#wasCrowded) && this.#waiting.length === 0;
      await Promise.all([
        this.#runGroup(group),
        isUnderLoad && this.gatherMs > 0 && sleep(this.gatherMs),
      ]);
    }
    this.#running = false;
  }

  async #runGroup(group: readonly Waiting<Item, Outcome>[]): Promise<void> {
    try {
      const outcomes = await this.statement(group.map(({ item }) => item));
      for (const [index, { resolve }] of group.entries()) resolve(outcomes.get(index));
    } catch (error) {
      // Fail the waiting items too. If the database hangs, each group would wait out a timeout.
      for (const { reject } of [...group, ...this.#waiting.splice(0)]) reject(error);
    }
  }
}
