import { DRAW, type Random, UNDO } from '@under-par/engine';

/** From the weakest up. */
export const STRENGTHS = ['rookie', 'regular', 'pro'] as const;
export type Strength = (typeof STRENGTHS)[number];

interface Profile {
  /** Out of 100: how often it takes any run of plays, instead of looking for the longest. */
  readonly carelessness: number;
  /** How many lines it simulates before it goes back to try the best of them. */
  readonly simulations: number;
  /** Its usual time over one move. */
  readonly moveMs: number;
  /** After this many actions it stops trying to lower its score. */
  readonly patience: number;
}

export const PROFILES: Readonly<Record<Strength, Profile>> = {
  rookie: { carelessness: 70, simulations: 1, moveMs: 2200, patience: 90 },
  regular: { carelessness: 20, simulations: 8, moveMs: 1600, patience: 140 },
  pro: { carelessness: 0, simulations: 120, moveMs: 1100, patience: 220 },
};

/** How long a bot looks at a new deal, as a multiple of its usual time for a move. */
const FIRST_LOOK = 2.5;

/** The first step of a plan as a person would take it: one move, or one rewind. */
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
  return Math.round((PROFILES[strength].moveMs * weight * (60 + random(81))) / 100);
}
