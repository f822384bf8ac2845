import { expect, test } from 'vitest';

import { addDays, closeOf, daysBetween, isDay, lastClosedDay, mondayOf } from './day';

test.each(['2030-02-30', '2029-02-29', '2030-13-01', '2030-6-1', '0000-01-01', 'today', ''])(
  '%j is no day',
  (text) => expect(isDay(text)).toBe(false),
);

test('days are counted across a leap day and a new year', () => {
  expect(isDay('2028-02-29')).toBe(true);
  expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
  expect(daysBetween('2027-12-31', '2028-12-31')).toBe(366);
});

test('a week runs from Monday to Sunday', () => {
  expect(['2029-12-30', '2029-12-31', '2030-01-06'].map(mondayOf)).toEqual([
    '2029-12-24',
    '2029-12-31',
    '2029-12-31',
  ]);
});

test('a day closes at half past midnight', () => {
  expect(closeOf('2030-06-12').toISOString()).toBe('2030-06-13T00:30:00.000Z');
  expect(lastClosedDay(new Date('2030-06-13T00:29:59.999Z'))).toBe('2030-06-11');
  expect(lastClosedDay(closeOf('2030-06-12'))).toBe('2030-06-12');
});
