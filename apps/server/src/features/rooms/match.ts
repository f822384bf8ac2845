// How a room strings its races together: into evenings, and into matches of several legs.
import {
  FORMAT_RULES,
  type MatchLength,
  placeAmong,
  RACE_TIMES,
  type Racer,
  type RaceSettings,
  type ScorecardRow,
} from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Race } from '../races';

export interface Numbering {
  /** Counts the room's races from 1. */
  readonly number: number;
  /** The number of the first race of its evening. */
  readonly evening: number;
  /** Counts the races of its match from 1. */
  readonly leg: number;
  readonly matchLength: MatchLength;
}

export type RoomRace = Race & Numbering & Pick<RaceSettings, 'level' | 'format'>;

export function isTonight(race: Race, now: Date): boolean {
  return !race.settledAt || msBetween(race.settledAt, now) < RACE_TIMES.eveningMs;
}

/** The next race continues a match, unless that is complete, redefined, or of another evening. */
export function numberingAfter(
  last: RoomRace | undefined,
  { format, matchLength }: RaceSettings,
  now: Date,
): Numbering {
  const number = (last?.number ?? 0) + 1;
  if (!last || !isTonight(last, now)) return { number, evening: number, leg: 1, matchLength };
  const sameMatch =
    last.leg < matchLength && last.matchLength === matchLength && last.format === format;
  return { number, evening: last.evening, leg: sameMatch ? last.leg + 1 : 1, matchLength };
}

/** How one racer did in one finished leg. */
export interface Finish extends Racer {
  readonly leg: number;
  readonly place: number | null;
  readonly best: number;
}

/** A match so far. More legs played come first, then the lower total. */
export function scorecardOf(race: RoomRace, finishes: readonly Finish[]): ScorecardRow[] {
  const legs = race.settledAt ? race.leg : race.leg - 1;
  const racers = new Map(finishes.map((finish) => [finish.playerId, finish]));
  const cards = Array.from(racers.values(), ({ playerId, name, bot }) => {
    const marks = Array.from({ length: legs }, (_, index) => {
      const own = finishes.find((one) => one.playerId === playerId && one.leg === index + 1);
      return own ? own[FORMAT_RULES[race.format].matchCounts] : null;
    });
    const total = marks.reduce<number>((sum, mark) => sum + (mark ?? 0), 0);
    return { playerId, name, bot, marks, total };
  });
  type Card = (typeof cards)[number];
  const missed = ({ marks }: Card): number => marks.filter((mark) => mark === null).length;
  const compare = (a: Card, b: Card): number => missed(a) - missed(b) || a.total - b.total;
  return cards
    .toSorted(compare)
    .map((card) => ({ ...card, place: placeAmong(card, cards, compare) }));
}
