import type { QueueAnswer, QueueCounts } from '@under-par/protocol';

import { after } from '../../platform/clock';
import { type ClientSocket, patchChannel, roomChannel } from '../../platform/sockets/channels';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import type { Queue } from './service';
import { holdPlaces } from './store';
import { countsFor, raceView } from './view';

/** A match is noticed at the next sweep, which must leave most of its countdown. */
const SWEEP_MS = 500;

interface Watch {
  /** The race that the socket hears of, and its channel. */
  race?: { readonly id: string; readonly channel: string } | undefined;
  isWaiting: boolean;
  /** Someone in a rated race is not sent the queue's counts. */
  isRacing: boolean;
  /** What it was last told of the counts. */
  told?: string;
}

/** This node's sockets that watch the queue. Each keeps its player's place for as long as it lasts. */
export class QueueWatches implements DueWork {
  readonly #watches = new Map<ClientSocket, Watch>();
  /** The players whose sockets have closed since the last sweep. */
  readonly #gone = new Set<string>();

  constructor(
    private readonly env: Environment,
    private readonly queue: Queue,
  ) {
    env.announcer.onRoomChanged((channel) => void this.#sendRace(channel));
  }

  async watch(socket: ClientSocket): Promise<QueueAnswer> {
    const { view, channel } = await this.queue.read(socket.data.playerId);
    if (!socket.connected) return { ok: true, queue: view };
    const watch = this.#watchOf(socket);
    watch.isWaiting = view.phase === 'waiting';
    watch.isRacing = view.phase === 'countdown' || view.phase === 'running';
    const left = watch.race?.channel ?? null;
    if (left === channel) return { ok: true, queue: view };

    const id = (view.warmUp ?? view).raceId;
    watch.race = id && channel ? { id, channel } : undefined;
    for (const name of channelsOf(left)) await socket.leave(name);
    await socket.join(channelsOf(channel));
    // Read again now that it listens, so that no change falls between the two.
    return this.watch(socket);
  }

  async runDue(now: Date): Promise<Date> {
    const { db } = this.env;
    const watching = new Set([...this.#watches.keys()].map(({ data }) => data.playerId));
    const gone = [...this.#gone].filter((playerId) => !watching.has(playerId));
    this.#gone.clear();
    // A tab on another node renews the place before this runs out.
    await holdPlaces(db, gone, now, { closing: true });
    if (watching.size > 0) {
      const crowd = await this.queue.readCrowd();
      const waitingIds = new Set(crowd.waiters.map(({ playerId }) => playerId));
      const held = [...waitingIds].filter((playerId) => watching.has(playerId));
      await holdPlaces(db, held, now);
      this.#sendNews(countsFor(crowd, this.env.clock.now()), waitingIds);
    }
    return after(now, SWEEP_MS);
  }

  #watchOf(socket: ClientSocket): Watch {
    const known = this.#watches.get(socket);
    if (known) return known;
    const watch = { isWaiting: false, isRacing: false };
    this.#watches.set(socket, watch);
    socket.on('disconnect', (reason) => {
      const { playerId } = socket.data;
      this.#watches.delete(socket);
      // A server that stops closes every socket, but nobody has left the queue.
      if (playerId !== null && reason !== 'forced close') this.#gone.add(playerId);
    });
    return watch;
  }

  #sendNews(
    countsOf: (playerId: string | null) => QueueCounts,
    waitingIds: ReadonlySet<string | null>,
  ): void {
    for (const [socket, watch] of this.#watches) {
      const counts = countsOf(socket.data.playerId);
      const told = `${counts.waiting} ${counts.racing} ${String(counts.matchInMs === null)}`;
      const isWaiting = waitingIds.has(socket.data.playerId);
      if (isWaiting === watch.isWaiting && (watch.isRacing || watch.told === told)) continue;
      Object.assign(watch, { isWaiting, told });
      socket.emit('queue:news', { ...counts, isWaiting });
    }
  }

  /** Reads a race that has changed once, and sends each of its racers here their view of it. */
  async #sendRace(channel: string): Promise<void> {
    const racers = (): [ClientSocket, Watch][] =>
      this.env.announcer.takingPatches(channel).flatMap((socket): [ClientSocket, Watch][] => {
        const watch = this.#watches.get(socket);
        return watch?.race?.channel === channel ? [[socket, watch]] : [];
      });
    const id = racers()[0]?.[1].race?.id;
    if (id === undefined) return;
    try {
      const snapshot = await this.queue.readRace(id);
      for (const [socket, watch] of racers()) {
        watch.isRacing &&= snapshot.race.settledAt === null;
        socket.emit('queue:race', raceView(snapshot, socket.data.playerId));
      }
    } catch (error) {
      this.env.log.warn({ err: error }, 'could not send a change to a race');
      // A watcher repeats its own read until that works.
      for (const [socket] of racers()) socket.emit('room:changed', { code: channel });
    }
  }
}

/** A racer hears progress as a room's watcher does, and is sent each change in place of a notice. */
function channelsOf(channel: string | null): string[] {
  return channel === null ? [] : [roomChannel(channel), patchChannel(channel)];
}
