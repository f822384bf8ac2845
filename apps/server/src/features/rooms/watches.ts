import { setTimeout as sleep } from 'node:timers/promises';

import { refuse } from '@under-par/engine';
import { LIMITS, type WatchAnswer, type WatchInput } from '@under-par/protocol';

import type { ClientSocket } from '../../platform/sockets/channels';
import type { Environment } from '../environment';
import type { RoomAccess } from './access';
import type { IdleTimer } from './idle-timer';
import { isExpected, type RoomPresence } from './presence';
import type { RoomKey } from './room';
import { roomView } from './view';
import { Watch } from './watch';

/** The pause between two patches grows with the watchers, so that no room can fill the node. */
const PAUSE_MS_A_WATCHER = 2;
/** Well within a countdown. */
const LONGEST_PAUSE_MS = 1000;
/** How far this node's clock may be behind that of the node which announces "go". */
const CLOCK_SLACK_MS = 500;

/** The rooms that this node's sockets watch. It reads a room once for each change, and sends that on. */
export class RoomWatches {
  /** By socket, and then by the room's id. */
  readonly #watches = new WeakMap<ClientSocket, Map<string, Watch>>();
  /** The codes of the rooms that are being sent, and whether each has changed since its last read. */
  readonly #hasChanged = new Map<string, boolean>();

  constructor(
    private readonly env: Pick<Environment, 'announcer' | 'log'>,
    private readonly access: RoomAccess,
    private readonly presence: RoomPresence,
    private readonly idleTimer: IdleTimer,
  ) {
    env.announcer.onRoomChanged((code) => {
      const isSending = this.#hasChanged.has(code);
      this.#hasChanged.set(code, true);
      if (!isSending) void this.#sendWhileChanging(code);
    });
  }

  async watch(socket: ClientSocket, input: WatchInput): Promise<WatchAnswer> {
    const { playerId } = socket.data;
    const { away } = input;
    const found = await this.access.find(input.code, playerId);
    if (!found.ok) return found;
    const key = found.value;
    const watch = this.#watchOf(socket, key);
    if (!watch) return refuse('too-many-rooms');
    // Being away is remembered only once it is stored, so that a retry after a failure stores it.
    if (away) this.idleTimer.remove(socket, key);
    else watch.away = away;

    // Listen first and read second, so that no change falls between the two.
    await watch.listen(input);
    let snapshot = await this.access.upToDate(key);
    // A hidden tab counts only the first time that it says so. A visible one counts at every read,
    // so a player with one of each is not away.
    const isChange = away ? watch.away !== true : isExpected(roomView(snapshot, playerId));
    if (playerId !== null && socket.connected && isChange) {
      await this.presence[away ? 'away' : 'back'](playerId, key);
      snapshot = await this.access.upToDate(key);
    }
    // The link has been renewed meanwhile, so it may no longer lead this player here.
    if (snapshot.room.code !== key.code) return this.watch(socket, input);
    watch.away = away;
    if (!away && playerId !== null) this.idleTimer.add(socket, key);
    return { ok: true, ...watch.answer(snapshot) };
  }

  /** Finds or begins a watch, unless the socket has too many. */
  #watchOf(socket: ClientSocket, key: RoomKey): Watch | undefined {
    const watches = this.#watches.get(socket) ?? new Map<string, Watch>();
    if (watches.size === 0) socket.on('disconnect', (reason) => this.#end(socket, reason));
    const before = watches.get(key.id);
    if (before?.key.code === key.code) return before;
    if (!before && watches.size >= LIMITS.roomsWatchedBySocket) return undefined;
    const watch = new Watch(socket, key);
    watch.away = before?.away;
    this.#watches.set(socket, watches.set(key.id, watch));
    return watch;
  }

  #end(socket: ClientSocket, reason: string): void {
    const { playerId } = socket.data;
    for (const { key, away } of this.#watches.get(socket)?.values() ?? []) {
      this.idleTimer.remove(socket, key);
      // A server that stops closes every socket, but nobody has left the room.
      if (playerId === null || reason === 'forced close') continue;
      void this.presence.gone(playerId, key, { wasShown: away === false });
    }
  }

  async #sendWhileChanging(code: string): Promise<void> {
    while (this.#hasChanged.get(code)) {
      this.#hasChanged.set(code, false);
      try {
        await this.#send(code);
      } catch (error) {
        this.env.log.warn({ err: error }, 'could not send a change to a room');
        // A watcher repeats its own read until that works.
        for (const watch of this.#takingPatches(code)) watch.askToRead();
      }
    }
    this.#hasChanged.delete(code);
  }

  async #send(code: string): Promise<void> {
    const [first] = this.#takingPatches(code);
    if (!first) return;
    const snapshot = await this.access.upToDate(first.key);
    const watches = this.#takingPatches(code);
    for (const watch of watches) watch.sendPatch(snapshot);
    // Racers must not learn of "go" late.
    const untilGo = snapshot.shared.startsInMs ?? Infinity;
    if (untilGo < CLOCK_SLACK_MS) this.#hasChanged.set(code, true);
    const pause = Math.min(watches.length * PAUSE_MS_A_WATCHER, LONGEST_PAUSE_MS);
    await sleep(untilGo < Math.max(pause, CLOCK_SLACK_MS) ? untilGo : pause, undefined, {
      ref: false,
    });
  }

  #takingPatches(code: string): Watch[] {
    return this.env.announcer
      .takingPatches(code)
      .flatMap((socket) => [...(this.#watches.get(socket)?.values() ?? [])])
      .filter(({ key }) => key.code === code);
  }
}
