import { type Card, type Deal, dealFrom, type Random, RANKS, shuffle } from '@under-par/engine';

import { kpatDeal } from './kpat';
import { mersenneTwister } from './mersenne-twister';
import { DISPUTED_PYSOL_NUMBER, MAX_PYSOL_NUMBER } from './pysol-number';

/** The Golf deal that PySolFC gives this number, but see `DISPUTED_PYSOL_NUMBER`. */
export function pysolDeal(number: bigint): Deal {
  if (number < 1n || number > MAX_PYSOL_NUMBER) {
    throw new RangeError(`Not a PySolFC deal number: ${number}`);
  }
  return number <= DISPUTED_PYSOL_NUMBER ? kpatDeal(number) : twisterDeal(number);
}

/** What PySolFC itself deals for `DISPUTED_PYSOL_NUMBER`. */
export function disputedPysolDeal(): Deal {
  return twisterDeal(DISPUTED_PYSOL_NUMBER);
}

function twisterDeal(number: bigint): Deal {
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
