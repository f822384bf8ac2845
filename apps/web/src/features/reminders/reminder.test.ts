import type { MemberView, RoomView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { hasSeatToKeep, reminderOf } from './reminder';

function roomOf(facts: object, own: Partial<MemberView> = {}, other: Partial<MemberView> = {}) {
  return {
    callerId: 'me',
    hostId: 'other',
    role: 'member',
    members: [
      { playerId: 'me', away: true, ...own },
      { playerId: 'other', ...other },
    ],
    seats: [{ playerId: 'me', final: false }],
    ...facts,
  } as unknown as RoomView;
}

test('a player is reminded when others are ready, at the countdown, and while their seat is open', () => {
  const phase = 'finished';
  expect(reminderOf(roomOf({ phase }, { awaited: true }, { ready: true }))).toBe('waiting');
  expect(reminderOf(roomOf({ phase }, { awaited: true, ready: true }))).toBeUndefined();
  expect(reminderOf(roomOf({ phase: 'countdown' }))).toBe('starting');
  expect(reminderOf(roomOf({ phase: 'running' }))).toBe('running');
  expect(reminderOf(roomOf({ phase: 'running', seats: [], reserved: true }))).toBe('running');
  expect(reminderOf(roomOf({ phase: 'running', seats: [] }))).toBeUndefined();
  const seats = [{ playerId: 'me', final: true }];
  expect(reminderOf(roomOf({ phase: 'running', seats }))).toBeUndefined();
});

test('a host is called to the lobby by a guest, and not by a bot', () => {
  expect(reminderOf(roomOf({ phase: 'lobby', hostId: 'me' }))).toBe('host');
  expect(reminderOf(roomOf({ phase: 'lobby', hostId: 'me' }, {}, { bot: true }))).toBeUndefined();
  expect(reminderOf(roomOf({ phase: 'lobby' }))).toBeUndefined();
});

test('a player is told that their race has ended without them, or that they were removed', () => {
  expect(reminderOf(roomOf({ phase: 'finished' }), 'running')).toBe('over');
  expect(reminderOf(roomOf({ phase: 'finished' }))).toBeUndefined();
  expect(reminderOf(roomOf({ phase: 'running', role: 'removed' }))).toBe('removed');
});

test('a player who is in the room in another tab is told only of a removal', () => {
  const here = { away: false };
  expect(reminderOf(roomOf({ phase: 'running' }, here))).toBeUndefined();
  expect(reminderOf(roomOf({ phase: 'finished' }, here), 'running')).toBeUndefined();
  expect(reminderOf(roomOf({ phase: 'running', role: 'removed' }, here))).toBe('removed');
});

test('there is no seat to keep after leaving, for a spectator, or after a race among bots', () => {
  expect(hasSeatToKeep(roomOf({ phase: 'finished' }))).toBe(true);
  expect(hasSeatToKeep(roomOf({ phase: 'running' }, {}, { bot: true }))).toBe(true);
  expect(hasSeatToKeep(roomOf({ phase: 'finished' }, {}, { bot: true }))).toBe(false);
  expect(hasSeatToKeep(roomOf({ phase: 'finished' }, { spectating: true }))).toBe(false);
  expect(hasSeatToKeep(roomOf({ phase: 'running', role: 'visitor' }))).toBe(false);
});
