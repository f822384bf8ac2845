import { setTimeout as sleep } from 'node:timers/promises';

interface Waiting<Item, Outcome> {
  readonly item: Item;
  readonly resolve: (outcome: Outcome | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** A statement costs as much as a dozen rows, so under load it pays to let a group gather. */
const GATHER_MS = 20;
const LARGEST_GROUP = 500;

/** Lets the items that wait at one time share a statement, and so a commit. A lone one goes at once. */
export class Grouper<Item, Outcome> {
  readonly #waiting: Waiting<Item, Outcome>[] = [];
  #running = false;

  /** `statement` gives the outcomes by the items' indexes. */
  constructor(
    private readonly statement: (items: Item[]) => Promise<ReadonlyMap<number, Outcome>>,
  ) {}

  /** Settles once the item's statement has run, or one has failed. */
  add(item: Item): Promise<Outcome | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      const crowded = group.length > 1 && this.#waiting.length === 0;
      await Promise.all([this.#serve(group), crowded && sleep(GATHER_MS)]);
    }
    this.#running = false;
  }

  async #serve(group: readonly Waiting<Item, Outcome>[]): Promise<void> {
    try {
      const outcomes = await this.statement(group.map(({ item }) => item));
      for (const [index, { resolve }] of group.entries()) resolve(outcomes.get(index));
    } catch (error) {
      // A database that hangs would otherwise take a timeout for each group, while resends pile up.
      for (const { reject } of [...group, ...this.#waiting.splice(0)]) reject(error);
    }
  }
}
