import { EventEmitter, once } from 'node:events';

import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';

import { StartError } from '../start-error';

export const KEY_PREFIX = 'under-par';

const SILENCE_MS = 2000;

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
  #up = false;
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
      connection.on('ready', () => this.#update()).on('close', () => this.#update());
    }
  }

  get up(): boolean {
    return this.#up;
  }

  /** A Redis that turns us down stops the start. One that is away does not, as play can go on. */
  async open(): Promise<void> {
    const ready = this.#connections.map((connection) => once(connection, 'ready'));
    for (const connection of this.#connections) connection.connect().catch(() => undefined);
    // Silence shows only when something is asked, and the subscriber otherwise only listens.
    this.#pulse = setInterval(() => void this.subscriber.ping().catch(() => undefined), SILENCE_MS);
    try {
      await Promise.all(ready);
      await this.commands.spublish(KEY_PREFIX, '');
    } catch (error) {
      if (error instanceof Error && error.name === 'ReplyError') {
        throw new StartError('REDIS_URL must lead to Redis 7 or later, which lets us in', error);
      }
      this.log.error(
        { err: error },
        'cannot reach REDIS_URL; going on without it until it answers',
      );
    }
  }

  close(): void {
    clearInterval(this.#pulse);
    this.#up = false;
    for (const connection of this.#connections) {
      connection.removeAllListeners('close').disconnect();
    }
  }

  get #connections(): Redis[] {
    return [this.commands, this.subscriber];
  }

  #update(): void {
    const up = this.#connections.every(({ status }) => status === 'ready');
    if (up === this.#up) return;
    this.#up = up;
    if (up) this.log.info('connected to Redis');
    else this.log.error({ err: this.#lastError }, 'lost Redis; going on without it');
    this.#lastError = undefined;
    this.emit(up ? 'up' : 'down');
  }
}
