import { PAR } from '@under-par/engine';

/** The ways to race that a host can choose. `FORMAT_RULES` holds what differs between them. */
export const FORMATS = ['sprint', 'stroke'] as const;
export type Format = (typeof FORMATS)[number];

/** Only the queue's races are speed golf. */
export type RaceFormat = Format | 'speed';

export const DEFAULT_FORMAT: Format = 'sprint';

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

/** An attempt's result. */
export interface Outcome {
  readonly best: number;
  /** From "go" to first reaching `best`. */
  readonly timeMs: number;
}

/** Every decision that differs between formats. Other code reads these and names no format. */
interface FormatRules {
  /** The score that ends an attempt, given the deal's perfect score. */
  readonly goal: (perfect: number) => number;
  /** Negative if `a` ranks ahead of `b`, and 0 if they share a place. */
  readonly compare: (a: Outcome, b: Outcome) => number;
  /** Whether clearing the table takes the next place at once, before the race has ended. */
  readonly placesOnClearing: boolean;
  /** How a racer stops short of the goal. A signed card is a result, and a resignation is not. */
  readonly stopsBy: 'resign' | 'sign';
  /** Whether the perfect score is shown during the race. It always is afterwards. */
  readonly showsPerfect: boolean;
  /** What a race adds to a racer's total on the match card. */
  readonly matchCounts: 'place' | 'best';
  /** What orders the racers who have no place yet: cards left now, or the best score so far. */
  readonly leadsBy: 'left' | 'best';
  /** Whether a best above par is written as a score ("+3") or as a count of cards ("3"). */
  readonly writesBestAs: 'score' | 'cards';
}

export const FORMAT_RULES: Readonly<Record<RaceFormat, FormatRules>> = {
  // The first to clear wins. Those who do not clear rank by best score, then by time.
  sprint: {
    goal: () => PAR,
    compare: (a, b) => Math.max(a.best, PAR) - Math.max(b.best, PAR) || a.timeMs - b.timeMs,
    placesOnClearing: true,
    stopsBy: 'resign',
    showsPerfect: false,
    matchCounts: 'place',
    leadsBy: 'left',
    writesBestAs: 'cards',
  },
  // The lowest score wins, so a cleared table can still be bettered. Time does not count.
  stroke: {
    goal: (perfect) => perfect,
    compare: (a, b) => a.best - b.best,
    placesOnClearing: false,
    stopsBy: 'sign',
    showsPerfect: true,
    matchCounts: 'best',
    leadsBy: 'best',
    writesBestAs: 'score',
  },
  // The lowest score wins, and then the quicker. It has no undo, so a cleared table is the end.
  speed: {
    goal: () => PAR,
    compare: (a, b) => a.best - b.best || a.timeMs - b.timeMs,
    placesOnClearing: false,
    stopsBy: 'resign',
    showsPerfect: false,
    matchCounts: 'place',
    leadsBy: 'best',
    writesBestAs: 'cards',
  },
};

export function goalOf(format: RaceFormat, perfect: number): number {
  return FORMAT_RULES[format].goal(perfect);
}

export function compareOutcomes(format: RaceFormat, a: Outcome, b: Outcome): number {
  return FORMAT_RULES[format].compare(a, b);
}

/** Whether a racer whose attempt is over has a result, which they keep if they then leave. */
export function hasResult(
  { format, undo }: { readonly format: RaceFormat; readonly undo: boolean },
  { place }: { readonly place: number | null },
): boolean {
  return place !== null || !undo || FORMAT_RULES[format].stopsBy === 'sign';
}

/** Where one stands among all, itself included. Equals share a place: 1, 2, 2, 4. */
export function placeAmong<Item>(
  item: Item,
  all: readonly Item[],
  compare: (a: Item, b: Item) => number,
): number {
  return 1 + all.filter((other) => compare(other, item) < 0).length;
}
