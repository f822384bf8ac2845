// A browser is greeted once a day, but not on its first.
import { addDays, type TodayView } from '@under-par/protocol';
import * as v from 'valibot';

import { getLocalStorage, Saved } from '@/state/saved';

const greetedOn = new Saved(getLocalStorage, 'under-par.greeted', 1, v.string());

/** A player's other device is new too, but their streak shows that they are back. */
export function noteFirstDay({ day, streak, isKept }: TodayView): void {
  if (greetedOn.read() === undefined)
    greetedOn.write(streak > 0 && !isKept ? addDays(day, -1) : day);
}

/** Says whether the day's greeting is due, which it then no longer is. */
export function takeGreeting({ day }: TodayView): boolean {
  const isDue = (greetedOn.read() ?? day) < day;
  if (isDue) greetedOn.write(day);
  return isDue;
}
