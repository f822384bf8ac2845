import { parseRank, type Rank, RANKS } from '@under-par/engine';

import { enter, type Entry, erase, step } from './entry';

const ARROWS: Readonly<Record<string, -1 | 1>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

export function isArrow(key: string): boolean {
  return key in ARROWS;
}

/** Turns typing into cards. A 1 is an ace, until a 0 right after it makes it a ten. */
export class PadKeys {
  /** The entry before and after a 1 that was the last key. */
  #one: { readonly before: Entry; readonly after: Entry } | undefined;

  /** `face` is a rank as the player's language prints it. Gives nothing for a key that is not ours. */
  press(entry: Entry, key: string, face: (rank: Rank) => string): Entry | undefined {
    const one = this.#one;
    this.#one = undefined;
    if (key === 'Backspace' || key === 'Delete') return erase(entry);
    const arrow = ARROWS[key];
    if (arrow) return step(entry, arrow);
    if (key === '0') return enter(one?.after === entry ? one.before : entry, 'T');
    if (key === '1') {
      this.#one = { before: entry, after: enter(entry, 'A') };
      return this.#one.after;
    }
    const rank = RANKS.find((other) => face(other) === key.toUpperCase()) ?? parseRank(key);
    return rank && enter(entry, rank);
  }
}
