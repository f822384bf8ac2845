import { after } from '../clock';
import type { Db } from '../db/database';
import type { RedisConnections } from '../redis';
import type { DueWork } from '../sweeper';
import { type Announcer, socketAnnouncer } from './announcer';
import { roomChannel, type SocketServer, watchedHere, watchersHere } from './channels';
import { Presence } from './presence';
import { redisAdapter } from './redis-adapter';

/** After Redis returns, how long the other nodes are given to reconnect to it. */
const RECOVERY_SECONDS = 3;
/** Two sweeps, so that the stored outage is renewed before it expires. */
const OUTAGE_MS = 2000;
/** Each refresh costs a read, so a full node must not refresh everyone at once. */
const REFRESHES_A_SECOND = 50;

type RedisAnnouncer = Announcer & DueWork & Pick<Presence, 'freeze' | 'stop'>;

/**
 * Announces through Redis to the sockets of every node. While any node is without Redis, events may
 * be lost, so each node has its own clients read their rooms again, over and over.
 */
export function redisAnnouncer(io: SocketServer, redis: RedisConnections, db: Db): RedisAnnouncer {
  io.adapter(redisAdapter(redis));
  const sockets = socketAnnouncer(io, { isOnlyNode: false });
  const presence = new Presence(redis, io);
  const refreshes = new RefreshQueue(io);

  // Counts down once Redis is back. Until 0, presence may be incomplete and events may be lost.
  let secondsToRecover = redis.up ? 0 : RECOVERY_SECONDS;
  const isReliable = (): boolean => secondsToRecover === 0;
  const dismissalsToRepeat: Parameters<Announcer['dismiss']>[0][] = [];
  redis.on('down', () => (secondsToRecover = RECOVERY_SECONDS));
  io.on('news-lost', () => refreshes.addWatchedRooms());

  const ticker = setInterval(() => {
    if (!isReliable()) {
      refreshes.addWatchedRooms();
      if (redis.up && --secondsToRecover === 0) {
        for (const who of dismissalsToRepeat.splice(0)) sockets.dismiss(who);
        // A node that never lost Redis does not know that it missed this node's events.
        io.serverSideEmit('news-lost');
      }
    }
    refreshes.sendSome();
  }, 1000);

  return {
    ...sockets,
    dismiss(who) {
      sockets.dismiss(who);
      if (!isReliable()) dismissalsToRepeat.push(who);
    },
    async watchers(code) {
      const listed = isReliable()
        ? await presence.watchers(code).catch(() => undefined)
        : undefined;
      const playerIds = new Set([...(listed ?? []), ...watchersHere(io, code)]);
      return { playerIds, complete: listed !== undefined };
    },
    // If only one node loses Redis, its presence list expires although its players are still there.
    // So it records the outage in the database, and the other nodes stop relying on presence.
    async runDue(now) {
      if (!redis.up && io.sockets.sockets.size > 0) await recordOutage(db, after(now, OUTAGE_MS));
      else if (await hasOutage(db, now)) secondsToRecover = RECOVERY_SECONDS;
      return null;
    },
    freeze: () => presence.freeze(),
    stop() {
      clearInterval(ticker);
      presence.stop();
    },
  };
}

async function recordOutage(db: Db, until: Date): Promise<void> {
  await db.redisOutage.upsert({ where: { id: 1 }, create: { id: 1, until }, update: { until } });
}

async function hasOutage(db: Db, now: Date): Promise<boolean> {
  return (await db.redisOutage.count({ where: { until: { gt: now } } })) > 0;
}

/** Rooms whose watchers on this node may have missed an event, and should read the room again. */
class RefreshQueue {
  readonly #codes = new Set<string>();

  constructor(private readonly io: SocketServer) {}

  /** A room that is already queued keeps its place. */
  addWatchedRooms(): void {
    for (const code of watchedHere(this.io)) this.#codes.add(code);
  }

  /** Call it once a second. */
  sendSome(): void {
    let sockets = 0;
    for (const code of this.#codes) {
      if (sockets >= REFRESHES_A_SECOND) return;
      this.#codes.delete(code);
      sockets += this.io.sockets.adapter.rooms.get(roomChannel(code))?.size ?? 0;
      this.io.local.to(roomChannel(code)).emit('room:changed', { code });
    }
  }
}
