import type { GhostView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { freshLane } from './heat';
import { ghostLanes, inOrderOfPlace } from './lane-places';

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
