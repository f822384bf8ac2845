import { setTimeout as sleep } from 'node:timers/promises';

interface Waiting<Item, Outcome> {
  readonly item: Item;
  readonly resolve: (outcome: Outcome | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** A commit costs as much as a dozen rows, so under load it pays to let a group gather. */
const GATHER_MS = 8;
const LARGEST_GROUP = 500;

/** Lets the writes that wait at one time share a commit. A lone write goes at once. */
export class GroupCommit<Item, Outcome> {
  readonly #waiting: Waiting<Item, Outcome>[] = [];
  #running = false;

  /** `commit` gives the outcomes by the items' indexes. */
  constructor(private readonly commit: (items: Item[]) => Promise<ReadonlyMap<number, Outcome>>) {}

  /** Settles once the item's group has been committed, or has failed as a whole. */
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
      await Promise.all([this.#commit(group), crowded && sleep(GATHER_MS)]);
    }
    this.#running = false;
  }

  async #commit(group: readonly Waiting<Item, Outcome>[]): Promise<void> {
    try {
      const outcomes = await this.commit(group.map(({ item }) => item));
      for (const [index, { resolve }] of group.entries()) resolve(outcomes.get(index));
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
}
