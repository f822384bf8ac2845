import type { Level } from '@under-par/engine';

import { isDealNumber } from './deal-number';
import { seededRandom } from './seeded-random';
import { findVettedDeal, type VettedDeal } from './vetting';

/**
 * The first shuffle to pass vetting, from a source seeded with the number and the level's name.
 * Links name these deals, so they never change. Their stock is no secret: solo play only.
 */
export function numberedDeal(level: Level, number: number): VettedDeal {
  if (!isDealNumber(number)) throw new RangeError(`Not a deal number: ${number}`);
  const name = Array.from(level, (letter) => letter.charCodeAt(0));
  return findVettedDeal(level, seededRandom([number, ...name]));
}
