import type { TournamentNews } from '@under-par/protocol';
import { createEvents, type EventAttributes } from 'ics';

interface Words {
  readonly title: string;
  readonly titleOfHole: (hole: number) => string;
  readonly url: string;
}

/** An iCalendar file: one event for a tournament, or for a league one as each hole opens. */
export function calendarOf(
  {
    id,
    plan,
    holes,
    startsAt,
    endsAt,
  }: Pick<TournamentNews, 'id' | 'plan' | 'holes' | 'startsAt' | 'endsAt'>,
  { title, titleOfHole, url }: Words,
): string {
  const event = (name: string, key: string, from: string, to: string): EventAttributes => ({
    // The same id again replaces the event, should the time have been changed.
    uid: `${key}@under-par`,
    title: name,
    description: url,
    start: Date.parse(from),
    end: Date.parse(to),
    startInputType: 'utc',
    endInputType: 'utc',
    ...(plan?.preset === 'league' && ({ transp: 'TRANSPARENT' } as const)),
  });
  const events =
    plan?.preset === 'league'
      ? holes.map(({ hole, opensAt, closesAt }) =>
          event(titleOfHole(hole), `${id}-${hole}`, opensAt, holes[hole]?.opensAt ?? closesAt),
        )
      : [event(title, id, startsAt, endsAt)];
  const { value, error } = createEvents(events, { productId: 'Under Par' });
  if (!value) throw error ?? new Error('The calendar is empty');
  return value;
}
