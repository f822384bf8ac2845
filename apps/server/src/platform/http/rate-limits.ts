import { type Rate, RATES } from '@under-par/protocol';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
} from 'rate-limiter-flexible';

import { KEY_PREFIX, type RedisLink } from '../redis';

/** Counts in Redis for all nodes together, or in this node's memory while there is none. */
export class RateLimits {
  readonly #limiters = new Map<Rate, RateLimiterAbstract>();

  constructor(
    private readonly scale: number,
    private readonly redis?: RedisLink,
  ) {}

  /** Counts one use by a player or an address, and gives the seconds to wait: 0 within the limit. */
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

  async forget(rate: Rate, key: string): Promise<void> {
    await this.#limiters.get(rate)?.delete(key);
  }

  #create(rate: Rate): RateLimiterAbstract {
    const { count, seconds } = RATES[rate];
    const quota = { points: Math.ceil(count * this.scale), duration: seconds };
    const memory = new RateLimiterMemory({ ...quota, keyPrefix: '' });
    // An action must not wait for Redis, and its socket is on one node anyway.
    if (!this.redis || rate === 'events') return memory;
    return new RateLimiterRedis({
      ...quota,
      storeClient: this.redis.commands,
      keyPrefix: `${KEY_PREFIX}:rate:${rate}`,
      insuranceLimiter: memory,
    });
  }
}
