import { expect, test } from 'vitest';

import { dailyReminder } from './reminder';

test('the reminder rings each day from tomorrow, at the player’s own time of day', () => {
  const text = dailyReminder(new Date(2030, 11, 31, 8, 40), {
    title: 'Golf, anyone?',
    url: 'https://golf.example/daily',
  });
  const lines = text.split('\r\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'DTSTART:20310101T083000',
      'RRULE:FREQ=DAILY',
      'SUMMARY:Golf\\, anyone?',
      'BEGIN:VALARM',
    ]),
  );
  expect(lines.find((line) => line.startsWith('TRIGGER'))).toBe('TRIGGER:-PT1M');
});
