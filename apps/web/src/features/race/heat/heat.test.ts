import type { GhostView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { freshLane, ghostLane, laneOrder, leadersOf, standingOf, timingOf } from './heat';

const lanes = [
  { ...freshLane('ann', 'Ann'), left: 20, best: 3 },
  { ...freshLane('bob', 'Bob'), left: 10, best: 10 },
  { ...freshLane('cy', 'Cy'), left: 10, best: 3 },
];

test('a sprint stands by cards left, and stroke play by best score', () => {
  expect(lanes.map((lane) => standingOf(lane, lanes, 'sprint'))).toEqual([3, 1, 1]);
  expect(lanes.map((lane) => standingOf(lane, lanes, 'stroke'))).toEqual([1, 3, 1]);
});

test('your lane comes first', () => {
  expect(laneOrder(lanes, 'bob').map((lane) => lane.name)).toEqual(['Bob', 'Ann', 'Cy']);
});

test('a small screen keeps those who are placed, and then those who have been furthest', () => {
  const winner = { ...freshLane('di', 'Di'), left: 0, best: 0, place: 1 };
  const second = { ...freshLane('ed', 'Ed'), left: 0, best: -4, place: 2 };
  const leaders = leadersOf([...lanes, second, winner], 4);
  expect(leaders.map((lane) => lane.name)).toEqual(['Di', 'Ed', 'Ann', 'Cy']);
});

test('a ghost runs at its recorded pace', () => {
  const pace = [
    [1000, 30, 30],
    [2000, 32, 30],
    [9000, 0, -2],
  ] as const;
  const ghost: GhostView = { playerId: 'ann', name: 'Ann', best: -2, timeMs: 9000, pace };
  expect([999, 2000, 9000].map((timeMs) => ghostLane(ghost, timeMs))).toMatchObject([
    { left: 35, best: 35, final: false },
    { left: 32, best: 30, final: false },
    { left: 0, best: -2, final: true },
  ]);
});

test('a tab that opens in mid-race works out when "go" was', () => {
  expect(timingOf({ startsInMs: 3000, endsInMs: 63_000 }, 60, 500).goAt).toBe(3500);
  expect(timingOf({ startsInMs: null, endsInMs: 50_000 }, 60, 500).goAt).toBe(-9500);
});

test('a racer who has forfeited stands last, however far they had come', () => {
  const removed = { ...freshLane('removed', 'Ann'), left: 0, best: 0, exit: 'removed' as const };
  const lanes = [removed, freshLane('stays', 'Bob')];
  expect(lanes.map((lane) => standingOf(lane, lanes, 'sprint'))).toEqual([2, 1]);
});
