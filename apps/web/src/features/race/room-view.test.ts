import type { RoomView, SeatView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { hostChangeOf, withProgress } from './room-view';

function whyOf(callerId: string, former: object | undefined, wasCutOff = false) {
  const members = [{ playerId: 'new' }, ...(former ? [{ playerId: 'old', ...former }] : [])];
  const room = { callerId, hostId: 'new', role: 'member', members } as unknown as RoomView;
  return hostChangeOf({ ...room, hostId: 'old' }, room, wasCutOff)?.why;
}

test('a change of host has its reason', () => {
  expect(whyOf('new', undefined)).toBe('left');
  expect(whyOf('new', { away: true })).toBe('away');
  expect(whyOf('new', { away: false })).toBe('handed');
  expect(whyOf('old', { away: false })).toBe('handed');
  expect(whyOf('old', { away: false }, true)).toBe('youWereAway');
});

test('a report counts only if it is newer, and about this race', () => {
  const room = { raceId: 'now', seats: [{ playerId: 'a', left: 30, seq: 5 } as SeatView] };
  const leftAfter = (raceId: string, seq: number) =>
    withProgress(room, [{ code: '', raceId, playerId: 'a', left: 9, best: 9, seq }]).seats[0]?.left;
  expect([leftAfter('now', 6), leftAfter('now', 4), leftAfter('last', 6)]).toEqual([9, 30, 30]);
});
