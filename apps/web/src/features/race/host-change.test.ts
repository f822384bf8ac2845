import type { RoomView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { hostChangeOf } from './host-change';

function whyOf(callerId: string, former: object | undefined, wasCutOff = false) {
  const members = [{ playerId: 'new' }, ...(former ? [{ playerId: 'old', ...former }] : [])];
  const room = { callerId, hostId: 'new', role: 'member', members } as RoomView;
  return hostChangeOf({ ...room, hostId: 'old' }, room, wasCutOff)?.why;
}

test('a change of host has its reason', () => {
  expect(whyOf('new', undefined)).toBe('left');
  expect(whyOf('new', { away: true })).toBe('away');
  expect(whyOf('new', { away: false })).toBe('handed');
  expect(whyOf('old', { away: false })).toBe('handed');
  expect(whyOf('old', { away: false }, true)).toBe('youWereAway');
});
