import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

import { LIMITS, PROTOCOL_VERSION, type RefusalCode } from '@under-par/protocol';
import { Server } from 'socket.io';

import { isOwnOrigin, type TransportContext } from '../http/app';
import { type ClientSocket, sessionChannel, type SocketServer } from './channels';
import { Connection } from './connection';
import type { Events } from './events';
import { releaseSentMessages } from './sent-messages';

const DRAIN_STEP_MS = 100;
/** How long a drain waits for answers. A client resends an unanswered event to its next node. */
const LAST_ANSWER_MS = 2000;

export function createSocketServer(): SocketServer {
  return new Server({ serveClient: false, connectTimeout: 10_000 });
}

/** What the API supplies: the event handlers, and a way to tell whose cookie a socket has. */
export interface SocketApi {
  readonly events: Events;
  identify(cookie: string | undefined): Promise<Omit<ClientSocket['data'], 'address'>>;
}

/** Serves the socket events at /socket.io. */
export class Sockets {
  readonly #connections = new Set<Connection>();
  readonly #count: SocketCount;
  readonly #handshaken = new WeakSet<ClientSocket['conn']>();
  #draining = false;

  constructor(
    private readonly io: SocketServer,
    private readonly context: TransportContext,
    private readonly api: SocketApi,
  ) {
    this.#count = new SocketCount(context.settings.rateLimitScale);
    io.use((socket, next) => {
      // Allow one handshake a connection. Each costs a query, and no rate limit counts repeats.
      if (this.#handshaken.has(socket.conn)) {
        socket.conn.close();
        return;
      }
      this.#handshaken.add(socket.conn);
      void this.#checkHandshake(socket).then((refusal) => next(refusal && new Error(refusal)));
    });
    io.on('connection', (socket) => this.#serve(socket));
  }

  /** With `sharesUpgrades`, WebSocket upgrades on other paths are left alone, for hot reload. */
  attach(server: HttpServer, { sharesUpgrades }: { sharesUpgrades: boolean }): void {
    this.io.attach(server, {
      maxHttpBufferSize: LIMITS.socketMessageBytes,
      destroyUpgrade: !sharesUpgrades,
      // By default a dead connection goes unnoticed for 45 s, which is much of a race.
      pingInterval: 10_000,
      pingTimeout: 10_000,
      allowRequest: (request, decide) => {
        void this.#checkRequest(request).then((refusal) => decide(refusal, refusal === undefined));
      },
    });
    releaseSentMessages(this.io);
  }

  /**
   * Closes every connection once its events are answered, a few at a time, so that the other nodes
   * are not flooded. It sends no disconnect packet, because that would stop a client reconnecting.
   */
  async drain(withinMs: number): Promise<void> {
    this.#draining = true;
    const waiting = [...this.#connections];
    const atOnce = Math.ceil(waiting.length / Math.max(1, withinMs / DRAIN_STEP_MS));
    const closing: Promise<void>[] = [];
    while (waiting.length > 0) {
      closing.push(...waiting.splice(0, atOnce).map((connection) => connection.close()));
      if (waiting.length > 0) await sleep(DRAIN_STEP_MS);
    }
    await Promise.race([Promise.all(closing), sleep(LAST_ANSWER_MS, null, { ref: false })]);
    this.io.engine.close();
  }

  async #checkRequest(request: IncomingMessage): Promise<RefusalCode | undefined> {
    const { settings, rateLimits, addresses } = this.context;
    if (!isOwnOrigin(request.headers, settings.publicUrl)) return 'foreign-origin';
    const address = addresses.addressOf(request);
    if ((await rateLimits.use('connections', address)) > 0) return 'rate-limited';
    return this.#draining ? 'server-error' : undefined;
  }

  async #checkHandshake(socket: ClientSocket): Promise<RefusalCode | undefined> {
    const { log, addresses } = this.context;
    // The version is optional, so that scripts which send none keep working.
    const { protocol = PROTOCOL_VERSION } = socket.handshake.auth as { protocol?: unknown };
    if (typeof protocol !== 'number' || protocol < PROTOCOL_VERSION) return 'outdated';
    const address = addresses.addressOf(socket.request);
    try {
      const { cookie } = socket.handshake.headers;
      socket.data = { address, ...(await this.api.identify(cookie)) };
    } catch (error) {
      log.error({ err: error }, 'could not identify a socket');
      return 'server-error';
    }
    // A connection that has closed meanwhile would be counted and never released.
    if (socket.conn.readyState !== 'open') return undefined;
    const release = this.#count.admit(socket.data.playerId, address);
    if (!release) return 'too-many-sockets';
    // Not on `disconnect`: a client can leave socket.io and keep the connection open.
    socket.conn.on('close', release);
    return undefined;
  }

  #serve(socket: ClientSocket): void {
    const { sessionId } = socket.data;
    const connection = new Connection(socket, this.context, this.api.events);
    this.#connections.add(connection);
    socket.on('disconnect', () => this.#connections.delete(connection));
    if (sessionId) void socket.join(sessionChannel(sessionId));
  }
}

/** How many sockets each player and each address has open on this node. */
class SocketCount {
  readonly #open = new Map<string, number>();

  constructor(private readonly scale: number) {}

  /** Counts a socket and returns the function that releases it, or undefined if over a limit. */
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
