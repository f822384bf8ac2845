import { type Rate, RATES } from '@under-par/protocol';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

export class RateLimits {
  readonly #limiters = new Map<Rate, RateLimiterMemory>();

  constructor(private readonly scale: number) {}

  /** Counts one use by a player or an address, and says whether it is within the limit. */
  async allow(rate: Rate, key: string): Promise<boolean> {
    try {
      await this.#limiter(rate).consume(key);
      return true;
    } catch (error) {
      if (error instanceof RateLimiterRes) return false;
      throw error;
    }
  }

  #limiter(rate: Rate): RateLimiterMemory {
    const { count, seconds } = RATES[rate];
    const limiter =
      this.#limiters.get(rate) ??
      new RateLimiterMemory({ points: Math.ceil(count * this.scale), duration: seconds });
    this.#limiters.set(rate, limiter);
    return limiter;
  }
}
