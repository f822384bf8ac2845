import { EventEmitter, once } from 'node:events';

import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';

import { isUnknownAuthority } from './certificates';
import { StartError } from './start-error';

export const KEY_PREFIX = 'under-par';

const SILENCE_MS = 2000;
const PULSE_MS = 1000;

/** A command fails at once while Redis is away, and within SILENCE_MS if it falls silent. */
const NEVER_WAIT = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  connectTimeout: SILENCE_MS,
  socketTimeout: SILENCE_MS,
  retryStrategy: () => 500,
} satisfies RedisOptions;

/** A node's two connections to Redis. They are redialled for as long as it runs. */
export class RedisLink extends EventEmitter<{ up: []; down: [] }> {
  readonly commands: Redis;
  readonly subscriber: Redis;
  #state: 'opening' | 'up' | 'down' | 'closed' = 'opening';
  #lastError: Error | undefined;
  #pulse: NodeJS.Timeout | undefined;

  constructor(
    url: string,
    private readonly log: Logger,
  ) {
    super();
    this.commands = new Redis(url, { ...NEVER_WAIT, enableAutoPipelining: true });
    this.subscriber = new Redis(url, NEVER_WAIT);
    for (const connection of this.#connections) {
      connection.on('error', (error) => (this.#lastError = error));
    }
  }

  /** Whether Redis answers and takes writes. One that is full or demoted does only the first. */
  get up(): boolean {
    return this.#state === 'up';
  }

  /** A Redis that turns us down stops the start. One that is away does not, as play can go on. */
  async open(): Promise<void> {
    const ready = this.#connections.map((connection) => once(connection, 'ready'));
    for (const connection of this.#connections) connection.connect().catch(() => undefined);
    try {
      await Promise.all(ready);
      await this.commands.spublish(KEY_PREFIX, '');
    } catch (error) {
      if (isRefusal(error)) {
        throw new StartError('REDIS_URL must lead to Redis 7 or later, which lets us in', error);
      }
      this.#fail('cannot reach REDIS_URL; going on without it until it answers', error);
    }
    for (const connection of this.#connections) {
      connection.on('ready', () => void this.#check());
      connection.on('close', () => this.#fail('lost Redis; going on without it', this.#lastError));
    }
    this.#pulse = setInterval(() => void this.#check(), PULSE_MS);
    await this.#check();
  }

  close(): void {
    clearInterval(this.#pulse);
    this.#state = 'closed';
    for (const connection of this.#connections) connection.disconnect();
  }

  get #connections(): Redis[] {
    return [this.commands, this.subscriber];
  }

  /** Silence shows only when something is asked, and a refusal only when something is written. */
  async #check(): Promise<void> {
    try {
      await Promise.all([
        this.commands.set(`${KEY_PREFIX}:pulse`, '', 'PX', PULSE_MS),
        this.subscriber.ping(),
      ]);
    } catch (error) {
      if (!isRefusal(error)) return;
      this.#fail('Redis refuses writes; going on without it', error);
      // After a failover, the same name leads to the new primary.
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

function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === 'ReplyError';
}
