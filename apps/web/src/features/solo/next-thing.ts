import { isLevel, type Level, LEVELS } from '@under-par/engine';
import type { SoloTotals } from '@under-par/protocol';

import type { Mode } from './deal-id';

export type NextThing =
  { readonly to: 'medal' | 'review' | 'puzzles' } | { readonly to: 'level'; readonly level: Level };

interface Win {
  readonly mode: Mode;
  readonly offPerfect: number;
  /** Of its level, with this win counted. */
  readonly totals: Pick<SoloTotals, 'won' | 'cleanWins'>;
  /** Whether the player has begun a deal at the level above. */
  readonly hasTriedNext: boolean;
  readonly isMedalWaiting: boolean;
}

/** A level is outgrown after this many wins, or sooner by winning without help. */
const OUTGROWN = { won: 5, cleanWins: 2 };
/** Fewer strokes than this are more often the stock's doing than a mistake. */
const WORTH_A_LOOK = 2;

export function levelAbove(mode: Mode): Level | undefined {
  return isLevel(mode) ? LEVELS[LEVELS.indexOf(mode) + 1] : undefined;
}

/** The one thing to offer after a win, beside another deal. */
export function nextThingAfter({
  mode,
  offPerfect,
  totals,
  hasTriedNext,
  isMedalWaiting,
}: Win): NextThing {
  const level = levelAbove(mode);
  const isOutgrown = totals.won >= OUTGROWN.won || totals.cleanWins >= OUTGROWN.cleanWins;
  if (level && isOutgrown && !hasTriedNext) return { to: 'level', level };
  if (isMedalWaiting && totals.won <= 1) return { to: 'medal' };
  if (offPerfect >= WORTH_A_LOOK) return { to: 'review' };
  return { to: isMedalWaiting ? 'medal' : 'puzzles' };
}
