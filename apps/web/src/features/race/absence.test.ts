import type { MemberView, RoomView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { heldUpBy } from './absence';

function heldBy(phase: RoomView['phase'], hostId: string, other: Partial<MemberView>) {
  const members = [
    { playerId: 'me', seated: true, online: true, ready: false },
    { playerId: 'other', seated: true, online: true, ready: true, ...other },
  ];
  return heldUpBy({ phase, hostId, members } as RoomView, 'me');
}

test('anyone with a seat can hold up a rematch, and only the host a first race', () => {
  expect(heldBy('finished', 'other', {})).toBe('rematch');
  expect(heldBy('lobby', 'me', {})).toBe('start');
  expect(heldBy('lobby', 'other', {})).toBeUndefined();
  expect(heldBy('running', 'me', {})).toBeUndefined();
});

test.each([{ bot: true }, { online: false }, { ready: false }])('%o is not waiting', (other) => {
  expect(heldBy('finished', 'me', other)).toBeUndefined();
});
