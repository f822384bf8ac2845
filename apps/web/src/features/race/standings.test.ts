import type { RoomView, SeatView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { laneOrder, standingOf, withProgress } from './standings';

const seat = (playerId: string, left: number, place: number | null = null) =>
  ({ playerId, left, place, seq: 5 }) as SeatView;

test('a report counts only if it is newer, and about this race', () => {
  const room = { raceId: 'now', seats: [seat('a', 30)] } as unknown as RoomView;
  const leftAfter = (raceId: string, seq: number) =>
    withProgress(room, [{ code: '', raceId, playerId: 'a', left: 9, best: 9, seq }]).seats[0]?.left;
  expect([leftAfter('now', 6), leftAfter('now', 4), leftAfter('last', 6)]).toEqual([9, 30, 30]);
});

test('your lane is first, and places follow the cards left', () => {
  const seats = [seat('a', 0, 2), seat('b', 7), seat('c', 7), seat('d', 0, 1), seat('e', 9)];
  expect(
    laneOrder(seats, 'c')
      .map(({ playerId }) => playerId)
      .join(''),
  ).toBe('cabde');
  expect(seats.map((one) => standingOf(one, seats))).toEqual([2, 3, 3, 1, 5]);
});
