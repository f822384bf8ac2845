import type { TournamentView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { calendarOf } from './calendar';
import { nextDeadline, stepOf } from './step';

const at = (ms: number) => new Date(Date.parse('2030-06-12T10:00Z') + ms * 60_000).toISOString();

/** Three holes, of which the first two overlap. */
function viewOf(changes: Partial<TournamentView> = {}) {
  const holes = [
    [10, 30],
    [20, 40],
    [50, 60],
  ].map(([opens, closes], index) => ({
    hole: index + 1,
    opensAt: at(opens!),
    closesAt: at(closes!),
    opensInMs: opens,
    closesInMs: closes,
    void: null,
  }));
  const view = { id: 'K2345679', phase: 'running', role: 'player', plan: null, entries: [], holes };
  return { ...view, startsAt: at(10), endsAt: at(60), ...changes } as TournamentView;
}

test.each<[number, Partial<TournamentView>, string]>([
  [0, { role: 'visitor' }, 'join'],
  [9, {}, 'wait 1'],
  [10, {}, 'play 1'],
  [25, { entries: [{ hole: 2, final: false }] }, 'resume 2'],
  [25, { entries: [{ hole: 1, final: true }] }, 'play 2'],
  [30, { entries: [{ hole: 1, final: false }] }, 'play 2'],
  [40, {}, 'wait 3'],
  [55, { entries: [{ hole: 3, final: true }] }, 'awaitEnd'],
  [25, { role: 'removed' }, 'awaitEnd'],
  [25, { phase: 'finished', role: 'visitor' }, 'nothing'],
])('at %d ms with %j, the one thing to do is to %s', (sinceMs, changes, expected) => {
  const step = stepOf(viewOf(changes), sinceMs);
  expect('hole' in step ? `${step.to} ${step.hole.hole}` : step.to).toBe(expected);
});

test('a screen counts down to whatever comes next', () => {
  expect([0, 25, 45, 55, 60].map((ms) => nextDeadline(viewOf(), ms))).toMatchObject([
    { of: 'startsIn', inMs: 10 },
    { of: 'closesIn', hole: 1, inMs: 30 },
    { of: 'opensIn', hole: 3, inMs: 50 },
    { of: 'endsIn', inMs: 60 },
    undefined,
  ]);
});

test('a calendar has one event, or one for each day of a league, and a name stays text', () => {
  const words = { title: 'Tea, cake; golf', titleOfHole: String, url: 'https://golf.example/t' };
  const linesOf = (view: TournamentView) =>
    calendarOf(view, words).match(/^(SUMMARY|DT(START|END)).*/gm);
  expect(linesOf(viewOf())).toEqual([
    String.raw`SUMMARY:Tea\, cake\; golf`,
    'DTSTART:20300612T101000Z',
    'DTEND:20300612T110000Z',
  ]);
  const plan = { preset: 'league', start: '', timeZone: 'UTC' } as const;
  expect(linesOf(viewOf({ plan }))).toHaveLength(9);
});
