import { placeAmong, type Racer, type ScorecardRow } from '@under-par/protocol';

import type { Race } from './race';

/** How one racer did in one finished race. */
export interface Finish extends Racer {
  readonly leg: number;
  readonly place: number;
  readonly best: number;
}

/** A match so far. As on the daily board, more races played come first, then the lower total. */
export function scorecardOf(race: Race, finishes: readonly Finish[]): ScorecardRow[] {
  const legs = race.settledAt ? race.leg : race.leg - 1;
  const racers = new Map(finishes.map((finish) => [finish.playerId, finish]));
  const cards = Array.from(racers.values(), ({ playerId, name, bot }) => {
    const marks = Array.from({ length: legs }, (_, index) => {
      const own = finishes.find((one) => one.playerId === playerId && one.leg === index + 1);
      return own ? own[race.format === 'sprint' ? 'place' : 'best'] : null;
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
