import { EventEmitter, once } from 'node:events';

import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';

import { isUnknownAuthority, StartError } from './start-error';

export const KEY_PREFIX = 'under-par';

const TIMEOUT_MS = 2000;
const CHECK_EVERY_MS = 1000;

/** A command fails at once while Redis is down, and within TIMEOUT_MS if it stops answering. */
const FAIL_FAST = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  connectTimeout: TIMEOUT_MS,
  socketTimeout: TIMEOUT_MS,
  retryStrategy: () => 500,
} satisfies RedisOptions;

/** A node's two connections to Redis. They reconnect for as long as the node runs. */
export class RedisConnections extends EventEmitter<{ up: []; down: [] }> {
  readonly commands: Redis;
  readonly subscriber: Redis;
  #state: 'opening' | 'up' | 'down' | 'closed' = 'opening';
  #lastError: Error | undefined;
  #checkTimer: NodeJS.Timeout | undefined;

  constructor(
    url: string,
    private readonly log: Logger,
  ) {
    super();
    this.commands = new Redis(url, { ...FAIL_FAST, enableAutoPipelining: true });
    this.subscriber = new Redis(url, FAIL_FAST);
    for (const connection of this.#connections) {
      connection.on('error', (error) => (this.#lastError = error));
    }
  }

  /** Whether Redis accepts writes. One that is full or has become a replica only answers reads. */
  get up(): boolean {
    return this.#state === 'up';
  }

  /** Throws if Redis rejects us. If it is only unreachable, the node starts without it. */
  async open(): Promise<void> {
    const ready = this.#connections.map((connection) => once(connection, 'ready'));
    for (const connection of this.#connections) connection.connect().catch(() => undefined);
    try {
      await Promise.all(ready);
      await this.commands.spublish(KEY_PREFIX, '');
    } catch (error) {
      if (isErrorReply(error)) {
        throw new StartError('REDIS_URL must lead to Redis 7 or later, which lets us in', error);
      }
      this.#fail('cannot reach REDIS_URL; going on without it until it answers', error);
    }
    for (const connection of this.#connections) {
      connection.on('ready', () => void this.#check());
      connection.on('close', () => this.#fail('lost Redis; going on without it', this.#lastError));
    }
    this.#checkTimer = setInterval(() => void this.#check(), CHECK_EVERY_MS);
    await this.#check();
  }

  close(): void {
    clearInterval(this.#checkTimer);
    this.#state = 'closed';
    for (const connection of this.#connections) connection.disconnect();
  }

  get #connections(): Redis[] {
    return [this.commands, this.subscriber];
  }

  /** A dead connection shows only on a command, and a full or read-only Redis only on a write. */
  async #check(): Promise<void> {
    try {
      await Promise.all([
        this.commands.set(`${KEY_PREFIX}:pulse`, '', 'PX', CHECK_EVERY_MS),
        this.subscriber.ping(),
      ]);
    } catch (error) {
      if (!isErrorReply(error)) return;
      this.#fail('Redis refuses writes; going on without it', error);
      // Reconnect: after a failover, the same host name leads to the new primary.
      if (error.message.startsWith('READONLY') && this.#state !== 'closed') {
        for (const connection of this.#connections) connection.disconnect(true);
      }
      return;
    }
    if (this.#state === 'up' || this.#state === 'closed') return;
    this.#state = 'up';
    this.#lastError = undefined;
    this.log.info('connected to Redis');
    this.emit('up');
  }

  #fail(message: string, err: unknown): void {
    if (this.#state === 'down' || this.#state === 'closed') return;
    this.#state = 'down';
    const wayOut = isUnknownAuthority(err)
      ? "Set NODE_EXTRA_CA_CERTS to a file with the certificate of its provider's authority (CA)"
      : undefined;
    this.log.error({ err, wayOut }, message);
    this.emit('down');
  }
}

function isErrorReply(error: unknown): error is Error {
  return error instanceof Error && error.name === 'ReplyError';
}
