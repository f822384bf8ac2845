import { unwrap } from '@under-par/engine';
import { type Plan, usuallyCounted } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { nextWeekly, planAfter, windowsOf } from './windows';

const NOW = new Date('2030-02-01T10:00:00Z');
const HOUR = 3_600_000;
const LUNCH: Plan = { preset: 'lunch', start: '2030-02-04T12:30', timeZone: 'Europe/Paris' };

function timesOf(plan: Partial<Plan>) {
  const windows = unwrap(windowsOf({ ...LUNCH, ...plan }, NOW));
  return windows.map(({ opensAt, closesAt }) => [opensAt.toISOString(), closesAt.toISOString()]);
}

test("a lunch hour's five holes share an hour on the organiser's clock", () => {
  expect(timesOf({})).toEqual(
    Array(5).fill(['2030-02-04T11:30:00.000Z', '2030-02-04T12:30:00.000Z']),
  );
});

test("a live tournament's nine holes follow each other, with a pause between", () => {
  const times = timesOf({ preset: 'live' });
  expect(times).toHaveLength(9);
  expect(times.slice(0, 2)).toEqual([
    ['2030-02-04T11:30:00.000Z', '2030-02-04T11:33:00.000Z'],
    ['2030-02-04T11:33:30.000Z', '2030-02-04T11:36:30.000Z'],
  ]);
});

test.each([
  ['America/Los_Angeles', '2030-03-01', 31, 47],
  ['Europe/Paris', '2030-10-01', 31, 49],
  ['Australia/Lord_Howe', '2030-04-01', 30, 48.5],
  ['Asia/Kathmandu', '2030-02-01', 28, 48],
])(
  "in %s, a month's league from %s turns at midnight each day",
  (timeZone, start, days, oddHours) => {
    const windows = unwrap(windowsOf({ preset: 'league', span: 'month', start, timeZone }, NOW));
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
    const turns = windows.flatMap(({ opensAt, closesAt }) => [opensAt, closesAt]);
    expect(windows).toHaveLength(days);
    expect(new Set(turns.map((time) => clock.format(time)))).toEqual(new Set(['00:00']));
    const hours = windows.map(({ opensAt, closesAt }) => (+closesAt - +opensAt) / HOUR);
    expect(new Set(hours)).toEqual(new Set([48, oddHours]));
  },
);

test('where the clocks skip midnight, the day begins at one', () => {
  const plan = { preset: 'league', start: '2030-09-08', timeZone: 'America/Santiago' } as const;
  expect(timesOf(plan)[0]![0]).toBe('2030-09-08T04:00:00.000Z');
});

test.each<[Partial<Plan>, string]>([
  [{ timeZone: 'Mars/Olympus' }, 'unknown-time-zone'],
  [{ start: '2030-03-31T02:30' }, 'no-such-time'],
  [{ start: '2030-02-30T12:00' }, 'no-such-time'],
  [{ start: 'soon' }, 'no-such-time'],
  [{ start: '2030-02-01T10:54' }, 'start-in-past'],
  [{ preset: 'league', start: '2030-01-31' }, 'start-in-past'],
  [{ start: '2031-06-01T12:00' }, 'too-far-ahead'],
  [{ preset: 'league', start: '+275760-09-12' }, 'too-far-ahead'],
  [{ minutes: 1e300 }, 'too-far-ahead'],
  [{ minutes: 0.1 }, 'window-too-short'],
  [{ minutes: -5 }, 'window-too-short'],
  [{ holeCount: 0 }, 'bad-hole-count'],
  [{ holeCount: 2.5 }, 'bad-hole-count'],
  [{ holeCount: 2 ** 40 }, 'bad-hole-count'],
])('%j is refused as %s', (plan, code) => {
  expect(windowsOf({ ...LUNCH, ...plan }, NOW)).toEqual({ ok: false, code });
});

test('a start of a moment ago is taken, and so is a league from today', () => {
  expect(timesOf({ start: '2030-02-01T10:57' })).toHaveLength(5);
  expect(timesOf({ preset: 'league', start: '2030-02-01' })).toHaveLength(7);
});

test('a league drops its worst fifth, and the others nothing', () => {
  const league = { ...LUNCH, preset: 'league' } as const;
  expect([7, 28, 31].map((holes) => usuallyCounted(league, holes))).toEqual([6, 23, 25]);
  expect(usuallyCounted(LUNCH, 5)).toBe(5);
});

test('the next league follows on, or begins today after a long outage', () => {
  const league = { ...LUNCH, preset: 'league' } as const;
  expect(planAfter(league, 7, NOW).start).toBe('2030-02-11');
  expect(planAfter(league, 7, new Date('2030-04-01T23:00Z')).start).toBe('2030-04-02');
});

test('a weekly time keeps its hour across a change of clocks', () => {
  const sunday = { weekday: 7, time: '18:00', timeZone: 'Europe/Paris' };
  const before = nextWeekly(sunday, new Date('2030-03-24T16:59Z'));
  expect(before).toEqual(new Date('2030-03-24T17:00Z'));
  expect(nextWeekly(sunday, before)).toEqual(new Date('2030-03-31T16:00Z'));
});
