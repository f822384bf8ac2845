import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

import { LIMITS, PROTOCOL_VERSION, type RefusalCode } from '@under-par/protocol';
import { Server } from 'socket.io';

import type { Door } from '../http/door';
import { isOwnOrigin } from '../http/origin';
import { type ClientSocket, sessionChannel, type SocketServer } from './channels';
import { Connection } from './connection';
import type { Events } from './events';
import { SocketCount } from './socket-count';
import { textParser } from './text-parser';
import { emptyFlushedBuffers, forgetHandshake } from './thrift';

const SHED_STEP_MS = 100;
/** An event that the database holds up for longer is sent again to the next node. */
const LAST_ANSWER_MS = 2000;

export function createSocketServer(): SocketServer {
  return new Server({ serveClient: false, connectTimeout: 10_000, parser: textParser });
}

/** What the sockets serve, and to whom. */
export interface SocketApi {
  readonly events: Events;
  identify(cookie: string | undefined): Promise<Omit<ClientSocket['data'], 'address'>>;
}

/** Serves the socket events at /socket.io. */
export class Sockets {
  readonly #connections = new Set<Connection>();
  readonly #count: SocketCount;
  readonly #greeted = new WeakSet<ClientSocket['conn']>();
  #shedding = false;

  constructor(
    private readonly io: SocketServer,
    private readonly door: Door,
    private readonly api: SocketApi,
  ) {
    this.#count = new SocketCount(door.settings.rateLimitScale);
    io.use((socket, next) => {
      // socket.io lets one link greet any number of times, each a query that no limit counts.
      if (this.#greeted.has(socket.conn)) {
        socket.conn.close();
        return;
      }
      this.#greeted.add(socket.conn);
      void this.#admit(socket).then((refusal) => next(refusal && new Error(refusal)));
    });
    io.on('connection', (socket) => this.#serve(socket));
  }

  /** `sharesUpgrades` leaves those on other paths to another listener, as hot reload needs. */
  attach(server: HttpServer, { sharesUpgrades }: { sharesUpgrades: boolean }): void {
    this.io.attach(server, {
      maxHttpBufferSize: LIMITS.socketMessageBytes,
      destroyUpgrade: !sharesUpgrades,
      // By default a dead link goes unnoticed for 45 s, which is much of a race.
      pingInterval: 10_000,
      pingTimeout: 10_000,
      allowRequest: (request, decide) => {
        void this.#check(request).then((refusal) => decide(refusal, refusal === undefined));
      },
    });
    emptyFlushedBuffers(this.io);
  }

  /**
   * Drops every link once its events are answered, a few at a time, so that the other nodes are
   * not rushed. It says no goodbye, after which a client would not reconnect by itself.
   */
  async shed(withinMs: number): Promise<void> {
    this.#shedding = true;
    const waiting = [...this.#connections];
    const atOnce = Math.ceil(waiting.length / Math.max(1, withinMs / SHED_STEP_MS));
    const closing: Promise<void>[] = [];
    while (waiting.length > 0) {
      closing.push(...waiting.splice(0, atOnce).map((connection) => connection.close()));
      if (waiting.length > 0) await sleep(SHED_STEP_MS);
    }
    await Promise.race([Promise.all(closing), sleep(LAST_ANSWER_MS, null, { ref: false })]);
    this.io.engine.close();
  }

  async #check(request: IncomingMessage): Promise<RefusalCode | undefined> {
    const { settings, rateLimits, visitors } = this.door;
    if (!isOwnOrigin(request.headers, settings.publicUrl)) return 'foreign-origin';
    const address = visitors.addressOf(request);
    if ((await rateLimits.use('connections', address)) > 0) return 'rate-limited';
    return this.#shedding ? 'server-error' : undefined;
  }

  async #admit(socket: ClientSocket): Promise<RefusalCode | undefined> {
    const { log, visitors } = this.door;
    // A program that names no version is served, as it was before versions existed.
    const { protocol = PROTOCOL_VERSION } = socket.handshake.auth as { protocol?: unknown };
    if (typeof protocol !== 'number' || protocol < PROTOCOL_VERSION) return 'outdated';
    const address = visitors.addressOf(socket.request);
    try {
      const { cookie } = socket.handshake.headers;
      socket.data = { address, ...(await this.api.identify(cookie)) };
    } catch (error) {
      log.error({ err: error }, 'could not identify a socket');
      return 'server-error';
    }
    // A link that has closed meanwhile would be counted for ever.
    if (socket.conn.readyState !== 'open') return undefined;
    const release = this.#count.admit(socket.data.playerId, address);
    if (!release) return 'too-many-sockets';
    // The link can outlast its socket, and it is the link that costs.
    socket.conn.on('close', release);
    return undefined;
  }

  #serve(socket: ClientSocket): void {
    const { sessionId } = socket.data;
    forgetHandshake(socket);
    const connection = new Connection(socket, this.door, this.api.events);
    this.#connections.add(connection);
    socket.on('disconnect', () => this.#connections.delete(connection));
    if (sessionId) void socket.join(sessionChannel(sessionId));
  }
}
