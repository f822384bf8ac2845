// What judged Medals amount to: rows on leaderboards, and a handicap.
import {
  addDays,
  type Day,
  type HandicapView,
  MEDAL_RULES,
  type MedalRow,
  mondayOf,
} from '@under-par/protocol';

import type { Standing } from '../leaderboards';

export interface Judged {
  readonly playerId: string;
  readonly day: Day;
  readonly attemptId: string;
  readonly score: number;
  /** In hundredths of a stroke. */
  readonly lost: number;
  readonly expected: number;
}

/** A day's leaderboard, or that of its week. */
export interface Period {
  readonly kind: 'day' | 'week';
  readonly day: Day;
}

/** More than the hundredths that a week's Medals can lose, so that one more outranks any total. */
const MEDAL_WEIGHT = 100_000;

export function keyOf({ kind, day }: Period): string {
  return kind === 'day' ? `medal ${day}` : `medal week ${mondayOf(day)}`;
}

export function daysOf({ kind, day }: Period): Day[] {
  if (kind === 'day') return [day];
  return Array.from({ length: 7 }, (_, index) => addDays(mondayOf(day), index));
}

/** Every leaderboard that a result on these days can change, each once. */
export function periodsOf(days: readonly Day[]): Period[] {
  const all = days.flatMap((day) => (['day', 'week'] as const).map((kind) => ({ kind, day })));
  return [...new Map(all.map((period) => [keyOf(period), period])).values()];
}

/** Those of a player's Medals that count on a leaderboard. */
export function countedIn(period: Period, playerId: string, all: readonly Judged[]): Judged[] {
  const days = daysOf(period);
  return all
    .filter((one) => one.playerId === playerId && days.includes(one.day))
    .sort((a, b) => a.lost - b.lost || a.day.localeCompare(b.day))
    .slice(0, MEDAL_RULES.inWeek);
}

export function standingOn(period: Period, counted: readonly Judged[]): Standing | undefined {
  const [first] = counted;
  if (!first) return undefined;
  return {
    key: keyOf(period),
    rank: sum(counted, 'lost') - counted.length * MEDAL_WEIGHT,
    holes: counted.length,
    score: sum(counted, 'score'),
    timeMs: 0,
    attemptId: period.kind === 'day' ? first.attemptId : null,
  };
}

type Figures = Pick<Judged, 'score' | 'lost' | 'expected'>;

/** Luck is what the score has beyond the expected score and the strokes lost. */
export function totalsOf(
  counted: readonly Figures[],
): Pick<MedalRow, 'score' | 'lost' | 'luck' | 'medals'> {
  const [score, lost] = [sum(counted, 'score'), sum(counted, 'lost') / 100];
  const luck = toHundredth(score - sum(counted, 'expected') - lost);
  return { score, lost, luck, medals: counted.length };
}

export function toHundredth(strokes: number): number {
  return Math.round(strokes * 100) / 100 || 0;
}

/** From a player's Medals, the latest first. */
export function handicapOf(medals: readonly Pick<Judged, 'lost'>[]): number | null {
  const { fewest, best, last } = MEDAL_RULES.handicap;
  if (medals.length < fewest) return null;
  const counted = medals
    .slice(0, last)
    .sort((a, b) => a.lost - b.lost)
    .slice(0, best);
  return toHundredth(sum(counted, 'lost') / counted.length / 100);
}

/** A trend of the last Medals needs, for the oldest of them, as many again before it. */
export const MEDALS_FOR_TREND = 2 * MEDAL_RULES.handicap.last;

export function handicapView(medals: readonly Judged[]): HandicapView {
  return {
    handicap: handicapOf(medals),
    trend: medals.slice(0, MEDAL_RULES.handicap.last).map(({ day, lost }, index) => ({
      day,
      lost: lost / 100,
      handicap: handicapOf(medals.slice(index)),
    })),
  };
}

function sum<Field extends string>(all: readonly Record<Field, number>[], field: Field): number {
  return all.reduce((total, one) => total + one[field], 0);
}
