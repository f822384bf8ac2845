import type { Histogram, LeaderboardKind, Placing } from '@under-par/protocol';

import { meritOf } from './board';

/** How many rows have each rank, best first. */
export type Tally = readonly (readonly [rank: number, count: number])[];

export function placingOf(ahead: number, level: number, of: number): Placing {
  const percentile = Math.floor((100 * (of - ahead)) / of);
  return { place: ahead + 1, tied: level > 1, of, percentile };
}

/** Everyone on a board, known only by their tally. */
export class Field {
  readonly size: number = 0;
  readonly #ranks = new Map<number, { ahead: number; count: number }>();

  constructor(
    private readonly kind: LeaderboardKind,
    private readonly tally: Tally,
  ) {
    for (const [rank, count] of tally) {
      this.#ranks.set(rank, { ahead: this.size, count });
      this.size += count;
    }
  }

  placing(rank: number): Placing {
    const found = this.#ranks.get(rank);
    if (!found) throw new Error(`The tally has no rank ${rank}`);
    return placingOf(found.ahead, found.count, this.size);
  }

  /** Of those who played as many holes as a row with this rank. By default, as the leader. */
  histogram(rank = this.tally[0]?.[0] ?? 0): Histogram {
    const { holes } = meritOf(this.kind, rank);
    const bars = this.tally.flatMap(([other, count]) => {
      const merit = meritOf(this.kind, other);
      return merit.holes === holes ? { score: merit.score, count } : [];
    });
    return { holes, bars };
  }
}
