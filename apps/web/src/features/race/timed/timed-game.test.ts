import type { GhostView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import {
  freshLane,
  ghostLane,
  ghostLanes,
  inOrderOfPlace,
  laneOrder,
  leadersOf,
  standingOf,
  timingOf,
} from './timed-game';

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

const lane = (name: string, left: number, best: number, place: number | null = null) => ({
  ...freshLane(name, name),
  left,
  best,
  place,
});

test('a watcher sees the lanes in order of place, and equals in seat order', () => {
  const racing = [lane('Ann', 20, 3), lane('Bob', 10, 10), lane('Cy', 10, 3)];
  const placed = [lane('Di', 0, -4, 2), lane('Ed', 0, 0, 1)];
  expect(inOrderOfPlace([...racing, ...placed], 'sprint').map(({ name }) => name)).toEqual([
    'Ed',
    'Di',
    'Bob',
    'Cy',
    'Ann',
  ]);
  expect(inOrderOfPlace(racing, 'stroke').map(({ name }) => name)).toEqual(['Ann', 'Cy', 'Bob']);
});

test('ghosts that have cleared a sprint do not all stand first', () => {
  const ghosts = [9000, 5000, 20_000].map((timeMs): GhostView => ({
    playerId: `${timeMs}`,
    name: 'Ann',
    best: -1,
    timeMs,
    pace: [[timeMs, 0, -1]],
  }));
  expect(ghostLanes(ghosts, 'sprint', 10_000).map(({ place }) => place)).toEqual([2, 1, null]);
  expect(ghostLanes(ghosts, 'stroke', 10_000).map(({ place }) => place)).toEqual([
    null,
    null,
    null,
  ]);
});
