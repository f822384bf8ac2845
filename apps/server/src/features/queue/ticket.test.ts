import fc from 'fast-check';
import { expect, test } from 'vitest';

import { groupsOf, type Waiter } from './ticket';

/** They arrive a millisecond apart, and the later are not the stronger. */
function waiters(count: number): Waiter[] {
  return Array.from({ length: count }, (_, index) => ({
    playerId: String((index * 37) % 101),
    joinedAt: new Date(index),
    heldUntil: new Date(30_000),
    closing: false,
    raceId: null,
  }));
}

const ratingOf = ({ playerId }: Waiter) => Number(playerId);
const sizesAt = (count: number, ms: number) =>
  groupsOf(waiters(count), ratingOf, new Date(ms)).map(({ length }) => length);

test('a full race starts at once, and a smaller one 8 s after its second racer came', () => {
  expect(sizesAt(1, 20_000)).toEqual([]);
  expect([sizesAt(2, 8000), sizesAt(2, 8001)]).toEqual([[], [2]]);
  expect([sizesAt(11, 20), sizesAt(11, 9000)]).toEqual([[8], [8, 3]]);
  expect(sizesAt(16, 20)).toEqual([8, 8]);
});

test('above 16, everyone races at once, with their neighbours in rating', () => {
  fc.assert(
    fc.property(fc.integer({ min: 17, max: 100 }), (count) => {
      const groups = groupsOf(waiters(count), ratingOf, new Date(count));
      const ratings = waiters(count).map(ratingOf);
      expect(groups.flat().map(ratingOf)).toEqual(ratings.sort((a, b) => a - b));
      expect(groups.filter(({ length }) => length < 5 || length > 8)).toEqual([]);
    }),
    { seed: 1904 },
  );
});
