import { type Deal, dealFrom, DECK, type Random, shuffle } from '@under-par/engine';

import { MAX_KPAT_NUMBER } from './pysol-number';

/** The Golf deal that KPat gives this number. It shuffles as Microsoft FreeCell does. */
export function kpatDeal(number: bigint): Deal {
  if (number < 1n || number > MAX_KPAT_NUMBER) {
    throw new RangeError(`Not a KPat deal number: ${number}`);
  }
  return dealFrom(shuffle(DECK, freecellRandom(Number(number))).reverse());
}

function freecellRandom(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 214_013) + 2_531_011) >>> 0;
    return ((state >>> 16) & 0x7fff) % bound;
  };
}
