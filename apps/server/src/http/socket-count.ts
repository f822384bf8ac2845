import { LIMITS } from '@under-par/protocol';

/** How many sockets each player and each address has open on this node. */
export class SocketCount {
  readonly #open = new Map<string, number>();

  constructor(private readonly scale: number) {}

  /** Counts one more and gives the function that uncounts it, or nothing if that is too many. */
  admit(playerId: string | null, address: string): (() => void) | undefined {
    const shares: [key: string, limit: number][] = [[address, LIMITS.socketsOfAddress]];
    if (playerId !== null) shares.push([playerId, LIMITS.socketsOfPlayer]);
    if (shares.some(([key, limit]) => this.#count(key) >= limit * this.scale)) return undefined;
    for (const [key] of shares) this.#add(key, 1);
    return () => shares.forEach(([key]) => this.#add(key, -1));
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
