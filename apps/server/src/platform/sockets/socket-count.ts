import { LIMITS } from '@under-par/protocol';

/** How many sockets each player and each address has open on this node. */
export class SocketCount {
  readonly #open = new Map<string, number>();

  constructor(private readonly scale: number) {}

  /** Counts one more and gives the function that uncounts it, or nothing if that is too many. */
  admit(playerId: string | null, address: string): (() => void) | undefined {
    const isFull = (key: string, limit: number): boolean => this.#count(key) >= limit * this.scale;
    if (isFull(address, LIMITS.socketsOfAddress)) return undefined;
    if (playerId !== null && isFull(playerId, LIMITS.socketsOfPlayer)) return undefined;
    const add = (change: number): void => {
      this.#add(address, change);
      if (playerId !== null) this.#add(playerId, change);
    };
    add(1);
    return () => add(-1);
  }

  #count(key: string): number {
    return this.#open.get(key) ?? 0;
  }

  #add(key: string, change: number): void {
    const count = this.#count(key) + change;
    if (count === 0) this.#open.delete(key);
    else this.#open.set(key, count);
  }
}
