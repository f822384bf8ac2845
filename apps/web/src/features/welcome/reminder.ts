import { createEvent } from 'ics';

/** An iCalendar file with an alarm each day, from tomorrow on, at the quarter of an hour that it is now. */
export function dailyReminder(now: Date, { title, url }: { title: string; url: string }): string {
  const day = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minute = now.getMinutes() - (now.getMinutes() % 15);
  const { value, error } = createEvent({
    productId: 'Under Par',
    // The same id again replaces the event, so that there are never two.
    uid: 'daily@under-par',
    title,
    description: url,
    start: [day.getFullYear(), day.getMonth() + 1, day.getDate(), now.getHours(), minute],
    // A time with no zone follows the player through travel and changes of clocks.
    startOutputType: 'local',
    duration: { minutes: 5 },
    recurrenceRule: 'FREQ=DAILY',
    transp: 'TRANSPARENT',
    alarms: [{ action: 'display', description: title, trigger: { minutes: 1, before: true } }],
  });
  if (!value) throw error ?? new Error('The calendar is empty');
  return value;
}
