import { type Day, startOf } from '@under-par/protocol';
import { useFormatter } from 'next-intl';

const FORMS = {
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  date: { day: 'numeric', month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
} as const;

/** Names a day of the round, which is the same day everywhere. */
export function useDayName(): (day: Day, form: keyof typeof FORMS) => string {
  const format = useFormatter();
  return (day, form) => {
    const name = format.dateTime(startOf(day), { ...FORMS[form], timeZone: 'UTC' });
    // A name that begins with a word stands alone, and French would leave it in lower case.
    return name.charAt(0).toUpperCase() + name.slice(1);
  };
}
