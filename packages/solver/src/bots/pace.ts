import { DRAW, type Random, UNDO } from '@under-par/engine';

import { CHARACTERS, type Strength } from './strength';

/** How long a bot looks at a new deal, in its usual moves. */
const FIRST_LOOK = 2.5;

/** The first thing that a hand would do of a plan: one move, or a rewind. */
export function firstGesture(actions: string): string {
  return /^u+|^./.exec(actions)?.[0] ?? '';
}

/**
 * How long a bot takes after a gesture, or after "go" if there has been none. A new card and a
 * rewind need thought, and the plays of a run come quickly.
 */
export function pauseAfter(strength: Strength, gesture: string, random: Random): number {
  const weight =
    gesture === '' ? FIRST_LOOK : gesture.startsWith(UNDO) ? 3 : gesture === DRAW ? 1.4 : 0.8;
  return Math.round((CHARACTERS[strength].moveMs * weight * (60 + random(81))) / 100);
}
