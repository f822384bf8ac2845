import type { Random } from '@under-par/engine';

import { mersenneTwister } from './mersenne-twister';

const WORD_RANGE = 0x1_0000_0000;

/** A repeatable source for a key of 32-bit words: the same in every JavaScript engine. */
export function seededRandom(key: readonly number[]): Random {
  const nextWord = mersenneTwister(key);
  return (bound) => {
    // Words beyond the last whole multiple of the bound would favour the low results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = nextWord();
      if (word < limit) return word % bound;
    }
  };
}
