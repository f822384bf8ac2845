import { PAR } from '@under-par/engine';

/** A sprint goes to the first to clear, and stroke play to the lowest score. */
export const FORMATS = ['sprint', 'stroke'] as const;
export type Format = (typeof FORMATS)[number];

/** How many races a match can have. */
export const MATCH_LENGTHS = [1, 3, 9] as const;
export type MatchLength = (typeof MATCH_LENGTHS)[number];

export const BOT_STRENGTHS = ['rookie', 'regular', 'pro'] as const;
export type BotStrength = (typeof BOT_STRENGTHS)[number];

/** All that can be said in a room. The page draws each as an emoji. */
export const REACTIONS = ['clap', 'fire', 'laugh', 'wow', 'ouch', 'handshake'] as const;
export type Reaction = (typeof REACTIONS)[number];

/**
 * Why an attempt was ended for its player. `absent` is for one who never came to the table, and
 * `ended` for one who was away when the host stopped waiting.
 */
export type Exit = 'idle' | 'absent' | 'ended' | 'left' | 'removed';

/** Whoever left a race or was removed from it ranks behind all the others, and cannot win. */
export function hasForfeited({ exit }: { readonly exit?: Exit | null }): boolean {
  return exit === 'left' || exit === 'removed';
}

/** Orders racers so that those who have forfeited come last. */
export function forfeitsLast<Racer extends { readonly exit?: Exit | null }>(
  a: Racer,
  b: Racer,
): number {
  return Number(hasForfeited(a)) - Number(hasForfeited(b));
}

/** What ended a race: every attempt was final, time ran out, or a last call did. */
export type RaceEnding = 'all-final' | 'cap' | 'last-call' | 'only-bots';

/** The score that ends an attempt. In stroke play a clear table can still be bettered. */
export function goalOf(format: Format, perfect: number): number {
  return format === 'sprint' ? PAR : perfect;
}

/** An attempt's result. */
export interface Outcome {
  readonly best: number;
  /** From "go" to first reaching `best`. */
  readonly timeMs: number;
}

/** Negative if `a` ranks ahead of `b`, and 0 if they share a place. */
export function compareOutcomes(format: Format, a: Outcome, b: Outcome): number {
  if (format === 'stroke') return a.best - b.best;
  return Math.max(a.best, PAR) - Math.max(b.best, PAR) || a.timeMs - b.timeMs;
}

/** Where one stands among all, itself included. Equals share a place: 1, 2, 2, 4. */
export function placeAmong<Item>(
  item: Item,
  all: readonly Item[],
  compare: (a: Item, b: Item) => number,
): number {
  return 1 + all.filter((other) => compare(other, item) < 0).length;
}
