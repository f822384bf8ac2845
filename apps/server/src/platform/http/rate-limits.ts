import { setTimeout as sleep } from 'node:timers/promises';

import { LIMITS, type Rate, RATES } from '@under-par/protocol';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
} from 'rate-limiter-flexible';

import { KEY_PREFIX, type RedisConnections } from '../redis';
import { Turns } from '../turns';

/** Counts in Redis for all nodes together, or in this node's memory if Redis is absent or down. */
export class RateLimits {
  readonly #limiters = new Map<Rate, RateLimiterAbstract>();
  readonly #turns = new Turns();

  constructor(
    readonly scale: number,
    private readonly redis?: RedisConnections,
  ) {}

  /** Counts one use by a player or an address, and returns the seconds to wait, or 0 if allowed. */
  async use(rate: Rate, key: string): Promise<number> {
    let limiter = this.#limiters.get(rate);
    if (!limiter) this.#limiters.set(rate, (limiter = this.#create(rate)));
    try {
      await limiter.consume(key);
      return 0;
    } catch (error) {
      if (error instanceof RateLimiterRes) return Math.max(1, Math.ceil(error.msBeforeNext / 1000));
      throw error;
    }
  }

  /** Runs a player's work on whole games in turn, and slows it to the limit. Nothing is refused. */
  pace<Value>(
    playerId: string,
    work: () => Promise<Value>,
    bytesOf: (value: Value) => number,
  ): Promise<Value> {
    const bytesInMs = (LIMITS.gameBytesInSecond * this.scale) / 1000;
    return this.#turns.take(playerId, work, (value) =>
      sleep(value === undefined ? 0 : bytesOf(value) / bytesInMs, null, { ref: false }),
    );
  }

  async forget(rate: Rate, key: string): Promise<void> {
    await this.#limiters.get(rate)?.delete(key);
  }

  #create(rate: Rate): RateLimiterAbstract {
    const { count, seconds } = RATES[rate];
    const quota = { points: Math.ceil(count * this.scale), duration: seconds };
    const memory = new RateLimiterMemory({ ...quota, keyPrefix: '' });
    // These must not wait for Redis, and a socket or a visitor's pages stay on one node anyway.
    if (!this.redis || rate === 'events' || rate === 'pages') return memory;
    return new RateLimiterRedis({
      ...quota,
      storeClient: this.redis.commands,
      keyPrefix: `${KEY_PREFIX}:rate:${rate}`,
      insuranceLimiter: memory,
    });
  }
}
