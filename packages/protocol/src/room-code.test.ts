import { expect, test } from 'vitest';

import { parseRoomCode } from './room-code';

test.each(['K7M2QX', 'k7m2qx', ' k7m 2qx\n', 'K7M-2QX'])('%j is a room code', (text) => {
  expect(parseRoomCode(text)).toBe('K7M2QX');
});

test.each(['', 'K7M2Q', 'K7M2QXX', 'K7M2Q0', 'K7M2Q\0'])('%j is not', (text) => {
  expect(parseRoomCode(text)).toBeUndefined();
});
