import { setImmediate } from 'node:timers/promises';

import type { LeaderboardAnswer, LeaderboardInput } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { ClientSocket } from '../../platform/sockets/channels';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import type { LeaderboardPages } from './leaderboard-pages';

/** How often a page that is being watched is read. */
export const READ_EVERY_MS = 3000;
/** However many different pages are watched, a sweep reads no more than these. */
const PAGES_IN_SWEEP = 50;
/** Of them, those whose first watcher has one address, so that nobody can take all the turns. */
export const PAGES_OF_ADDRESS = 5;
/** Between so many watchers, other work gets its turn. */
const WATCHERS_AT_ONCE = 20;

interface WatchedPage {
  readonly input: LeaderboardInput;
  /** With the view that each was last sent, as JSON. */
  readonly watchers: Map<ClientSocket, string>;
  readAt: Date;
}

/** Reads each page that this node's sockets watch once for all of them, and sends it where it has changed. */
export class LeaderboardWatches implements DueWork {
  /** By their input, as JSON. */
  readonly #pages = new Map<string, WatchedPage>();
  /** A socket watches one page at a time. */
  readonly #pageOf = new WeakMap<ClientSocket, WatchedPage>();

  constructor(
    private readonly env: Pick<Environment, 'clock'>,
    private readonly leaderboards: LeaderboardPages,
  ) {}

  async watch(socket: ClientSocket, input: LeaderboardInput): Promise<LeaderboardAnswer> {
    this.#pageOf.get(socket)?.watchers.delete(socket);
    const read = await this.leaderboards.read(socket.data.playerId, input);
    if (!read.ok) return read;
    const name = JSON.stringify(input);
    const page = this.#pages.get(name) ?? {
      input,
      watchers: new Map(),
      readAt: this.env.clock.now(),
    };
    page.watchers.set(socket, JSON.stringify(read.value));
    this.#pages.set(name, page);
    this.#pageOf.set(socket, page);
    return { ok: true, leaderboard: read.value };
  }

  async runDue(now: Date): Promise<null> {
    for (const [name, { watchers }] of this.#pages) {
      for (const socket of watchers.keys()) if (!socket.connected) watchers.delete(socket);
      if (watchers.size === 0) this.#pages.delete(name);
    }
    const waited = ({ readAt }: WatchedPage): number => msBetween(readAt, now);
    // The pages that keep the most people waiting come first.
    const due = [...this.#pages.values()]
      .filter((page) => waited(page) >= READ_EVERY_MS)
      .sort((a, b) => waited(b) * b.watchers.size - waited(a) * a.watchers.size);
    const addresses: (string | undefined)[] = [];
    for (const page of due) {
      const [first] = page.watchers.keys();
      const address = first?.data.address;
      if (addresses.filter((one) => one === address).length === PAGES_OF_ADDRESS) continue;
      page.readAt = now;
      await this.#send(page);
      if (addresses.push(address) === PAGES_IN_SWEEP) break;
    }
    return null;
  }

  async #send({ input, watchers }: WatchedPage): Promise<void> {
    const sockets = [...watchers.keys()];
    const viewerIds = sockets.map(({ data }) => data.playerId);
    const page = await this.leaderboards.readFor(viewerIds, input);
    for (const [index, socket] of sockets.entries()) {
      if (index % WATCHERS_AT_ONCE === 0) await setImmediate();
      // It has turned to another page meanwhile.
      if (!watchers.has(socket)) continue;
      if (!page.ok) {
        watchers.delete(socket);
        socket.emit('leaderboard:changed', page);
        continue;
      }
      const leaderboard = page.value(socket.data.playerId);
      const json = JSON.stringify(leaderboard);
      if (json !== watchers.get(socket))
        socket.emit('leaderboard:changed', { ok: true, leaderboard });
      watchers.set(socket, json);
    }
  }
}
