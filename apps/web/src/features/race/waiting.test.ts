import type { MemberView, RoomView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { holdsUpRematch } from './waiting';

function holdsUp(own: Partial<MemberView>, other: Partial<MemberView>) {
  const members = [
    { playerId: 'me', awaited: true, ready: false, ...own },
    { playerId: 'other', away: false, ready: true, ...other },
  ];
  return holdsUpRematch({ members } as unknown as RoomView, 'me');
}

test('a player holds up a rematch while it waits for their mark', () => {
  expect(holdsUp({}, {})).toBe(true);
  expect(holdsUp({ awaited: false }, {})).toBe(false);
  expect(holdsUp({ ready: true }, {})).toBe(false);
});

test.each([{ bot: true }, { away: true }, { ready: false }])('%o is not waiting', (other) => {
  expect(holdsUp({}, other)).toBe(false);
});
