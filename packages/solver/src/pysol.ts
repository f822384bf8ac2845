import { type Card, type Deal, dealFrom, type Random, RANKS, shuffle } from '@under-par/engine';

import { kpatDeal } from './kpat';
import { mersenneTwister } from './mersenne-twister';

/** PySolFC's deal numbers have up to 20 digits. */
export const MAX_PYSOL_NUMBER = 99_999_999_999_999_999_999n;

/** Up to here PySolFC shuffles as KPat does. */
const LAST_SHARED_NUMBER = 32_000n;

/** The Golf deal that PySolFC gives this number. */
export function pysolDeal(number: bigint): Deal {
  if (number < 1n || number > MAX_PYSOL_NUMBER) {
    throw new RangeError(`Not a PySolFC deal number: ${number}`);
  }
  if (number <= LAST_SHARED_NUMBER) return kpatDeal(number);
  return dealFrom(shuffle(deckBySuit(), pythonRandom(number)).reverse());
}

function deckBySuit(): Card[] {
  return (['C', 'S', 'H', 'D'] as const).flatMap((suit) =>
    RANKS.map((rank): Card => `${rank}${suit}`),
  );
}

/** Python's `int(random() * bound)`, where `random()` makes a 53-bit fraction of two words. */
function pythonRandom(seed: bigint): Random {
  const key: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(BigInt.asUintN(32, rest)));
  const nextWord = mersenneTwister(key);
  return (bound) => {
    const high = nextWord() >>> 5;
    const low = nextWord() >>> 6;
    return Math.floor(((high * 2 ** 26 + low) / 2 ** 53) * bound);
  };
}
