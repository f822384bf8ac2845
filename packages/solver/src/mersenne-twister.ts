const SIZE = 624;
const MIDDLE = 397;
const UPPER_BIT = 0x8000_0000;
const TWIST = 0x9908_b0df;

/**
 * Matsumoto and Nishimura's MT19937, seeded with 32-bit words as its `init_by_array` does. Each
 * call gives the next unsigned 32-bit integer. It is predictable, so never use it for a secret.
 */
export function mersenneTwister(key: readonly number[]): () => number {
  const state = seededState(key);
  let index = 0;
  return () => {
    const next = (index + 1) % SIZE;
    const joined = ((state[index] ?? 0) & UPPER_BIT) | ((state[next] ?? 0) & ~UPPER_BIT);
    let word = (state[(index + MIDDLE) % SIZE] ?? 0) ^ (joined >>> 1) ^ (joined & 1 ? TWIST : 0);
    state[index] = word;
    index = next;

    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c_5680;
    word ^= (word << 15) & 0xefc6_0000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}

function seededState(key: readonly number[]): Uint32Array {
  // Storing into this array reduces each sum modulo 2^32.
  const state = new Uint32Array(SIZE);
  const scramblePrevious = (index: number, factor: number): number => {
    const previous = state[index - 1] ?? 0;
    return Math.imul(previous ^ (previous >>> 30), factor);
  };

  state[0] = 19_650_218;
  for (let index = 1; index < SIZE; index++) {
    state[index] = scramblePrevious(index, 1_812_433_253) + index;
  }

  let place = 1;
  const mixIn = (factor: number, addend: number): void => {
    state[place] = ((state[place] ?? 0) ^ scramblePrevious(place, factor)) + addend;
    if (++place < SIZE) return;
    state.copyWithin(0, SIZE - 1);
    place = 1;
  };
  for (let step = 0; step < Math.max(SIZE, key.length); step++) {
    const word = step % key.length;
    mixIn(1_664_525, (key[word] ?? 0) + word);
  }
  for (let step = 1; step < SIZE; step++) mixIn(1_566_083_941, -place);

  state[0] = UPPER_BIT;
  return state;
}
